:- module(clue_table_text,
          [ event_text//1,              % +Event
            turn_text/4,                % +Game, +Event, +Testimony, -Text
            move_text/3                 % +Verb, +Cards, -Text
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(deck, [deck_kinds/2, deck_showing/2]).
:- use_module(names, [listed/3]).
:- use_module(prose, [cards_phrase/4, event_phrase/3, sentence/2]).

/** <module> What the Clue table says
*/

%!  move_text(+Verb, +Cards, -Text) is det.
%
%   Text is a move as it would be typed.

move_text(Verb, Cards, Text) :-
    atomic_list_concat(Cards, ', ', Ids),
    atomic_list_concat(Parts, '_', Ids),
    atomic_list_concat([Verb|Parts], ' ', Joined),
    atom_string(Joined, Text).

%!  turn_text(+Game, +Event, +Testimony, -Text) is det.
%
%   Text tells Event, and what Testimony has to say of any card that I was shown.

turn_text(Game, Event, Testimony, Text) :-
    Game = game(_, _, Me, _),
    event_phrase(Game, Event, Phrase),
    sentence(Phrase, Sentence),
    findall(Words,
            ( Event = suggests(Me, _, Answers),
              member(_-Card, Answers),
              memberchk(Card-Words, Testimony)
            ),
            Spoken),
    atomic_list_concat([Sentence|Spoken], ' ', Joined),
    atom_string(Joined, Text).

%!  event_text(+Event)// is det.
%
%   The wording of each event.

event_text(advised(Text)) -->
    event_text(told(Text)).
event_text(told(Text)) -->
    ['~w'-[Text]].
event_text(refused(Message)) -->
    { sentence(Message, Text) },
    ['~w'-[Text]].
event_text(turn(Game, Number, Event, Testimony)) -->
    { turn_text(Game, Event, Testimony, Text) },
    ['~d. ~w'-[Number, Text]].
event_text(seated(Game)) -->
    { Game = game(_, Seats, Me, [_-face_up(FaceUp), _-hand(_, Hand)|_]),
      findall(Seat,
              ( member(Name-Size, Seats), Name \== Me,
                format(string(Seat), "~w has ~d", [Name, Size]) ),
              Others),
      listed(and, Others, Company),
      cards_phrase(Game, and, Hand, Held)
    },
    ['You hold ~w. ~w.'-[Held, Company]],
    (   { FaceUp == [] }
    ->  []
    ;   { cards_phrase(Game, and, FaceUp, Open) },
        [' Face up: ~w.'-[Open]]
    ).
event_text(waiting(Game, Phase, Candidates)) -->
    (   { Candidates = [[Who], [What], [Where]] }
    ->  { move_text(accuse, [Who, What, Where], Command) },
        ['Your notebook leaves only one answer. Type: ~w'-[Command]]
    ;   { Game = game(Deck, _, _, _), deck_kinds(Deck, Kinds) },
        ['Still possible:'-[]],
        candidates_text(Kinds, Candidates, Game),
        (   { Phase = turn(_) }
        ->  ['~nYour turn: suggest one of each.'-[]]
        ;   ['~nNobody could answer. You may accuse now, or pass.'-[]]
        )
    ).
event_text(asked(Game, Asker, Trio, Choices, Best-Reason)) -->
    { cards_phrase(Game, ',', Trio, Named), cards_phrase(Game, or, Choices, Either),
      cards_phrase(Game, or, [Best], Advised) },
    [ '~w suggests ~w. You must show ~w.~n'-[Asker, Named, Either],
      '~w is best: ~w. Type show, or show and another card.'-[Advised, Reason] ].
event_text(ended(Game, Result, Envelope)) -->
    { cards_phrase(Game, and, Envelope, Answer), Game = game(_, _, Me, _) },
    ['The envelope is opened: ~w. '-[Answer]],
    result_text(Result, Me).
event_text(rules(game(Deck, _, _, _), Example)) -->
    { deck_kinds(Deck, [Who-_, What-_, Where-_]),
      deck_showing(Deck, Showing),
      showing_text(Showing, Rule)
    },
    [ 'An envelope on the table hides one ~w, one ~w and one ~w. '-[Who, What, Where],
      'The other cards are dealt.~n'-[],
      'On your turn, suggest one of each. ~w If nobody can, you are close. '-[Rule],
      'When you are sure, accuse: you get one try.~n'-[],
      '- ~w (the start of a name is enough)~n'-[Example],
      '- notebook: who has what. why and a card: how you know~n'-[],
      '- also odds, advice, rivals, log and pass'-[] ].

candidates_text([], [], _) --> [].
candidates_text([Kind-_|Kinds], [Cards|Candidates], Game) -->
    { cards_phrase(Game, ',', Cards, Names) },
    ['~n- ~w: ~w'-[Kind, Names]],
    candidates_text(Kinds, Candidates, Game).

result_text(won(Player), Me) -->
    (   { Player == Me }
    ->  ['You were right, and the table is yours.'-[]]
    ;   ['~w got there first.'-[Player]]
    ).
result_text(wrong(_), _) --> ['You were wrong, and nobody accuses twice.'-[]].
result_text(drawn, _) --> ['The night has run out with nobody sure.'-[]].

showing_text(first, "The first player to hold any of the three shows you one, which rules it out.").
showing_text(all, "Every player who holds any of the three shows you one, which rules it out.").
