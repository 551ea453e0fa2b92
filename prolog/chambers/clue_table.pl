:- module(clue_table,
          [ init/2,                     % +Spec, -State
            command//1,                 % -Command
            step//4,                    % +Command, +State0, -State, -Verdict
            outcome/2,                  % +State, -Outcome
            view/2,                     % +State, -View
            event_text//1               % +Event
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(dcg/basics), [remainder//1]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(clue_dealer, [spec_field/4, spec_table/2]).
:- use_module(clue_deck, [card_lexicon/2, deck_kinds/2, deck_showing/2, trio_named/4]).
:- use_module(clue_names, [complain/2, named/3, text_words/2]).
:- use_module(clue_notebook, [deduce/2, notebook_candidates/3]).
:- use_module(clue_players, [deduced_suggestion/4]).
:- use_module(clue_prose, [cards_phrase/4, event_phrase/3, sentence/2]).
:- use_module(clue_referee,
              [ make_move/3, move_refusal/3, seat_game/3, table_envelope/2, table_persons/2,
                table_phase/2, table_round/2 ]).
:- use_module(clue_rivals, [best_to_show/4, rival_summary/3, rivals/3]).
:- use_module(clue_sheet, [deduced_advice/3, full_sheet/3, notebook_text/3]).
:- use_module(clue_why, [why_question/4, why_text/5]).

/** <module> The Clue chamber: one person at a table of computer players

The Spec is described in clue_dealer.pl. Exactly one player has no `style`, and
that is the person. The state is the referee's table.
*/

:- multifile chamber:kind/3.

chamber:kind(clue, clue_table, [won, lost]).

%!  init(+Spec, -State) is det.
%
%   State is the table of Spec, when the person first has a choice to make.

init(Spec, Table) :-
    spec_field(Spec, players, list, Players),
    (   findall(Player, ( member(Player, Players), \+ styled(Player) ), [_])
    ->  spec_table(Spec, Table)
    ;   complain("exactly one player must have no style: that one is you", [])
    ).

styled(Player) :-
    is_dict(Player),
    get_dict(style, Player, _).

my_game(Table, Game) :-
    table_persons(Table, [Me]),
    seat_game(Table, Me, Game).

%!  command(-Command)// is nondet.
%
%   Cards stay words here, since only the state knows the deck.

command(Command) --> [Word], { plain_command(Word, Command) }.
command(move(pass)) --> [end, turn].
command(move(Move)) --> [Word], { move_verb(Word, Verb) }, words(Words), { Move =.. [Verb, Words] }.
command(why(Words)) --> [why], words(Words).

plain_command(Word, Command) :-
    member(Command-Words,
           [ look-[look, l, hand, cards], help-[help, rules], notebook-[notebook, notes, n],
             log-[log, turns, history], odds-[odds], advice-[advice, advise],
             rivals-[rivals, opponents], move(pass)-[pass, wait, done] ]),
    memberchk(Word, Words).

move_verb(suggest, suggest).
move_verb(s, suggest).
move_verb(ask, suggest).
move_verb(accuse, accuse).
move_verb(show, show).

words(Words) -->
    remainder(Typed),
    { atomic_list_concat(Typed, ' ', Text), text_words(Text, Words) }.

%!  step(+Command, +State0, -State, -Verdict)// is det.
%
%   Only a move changes the state.

step(Command, Table0, Table, Verdict, Events, Rest) :-
    my_game(Table0, Game),
    catch(( phrase(obey(Command, Game, Table0, Table), Events, Rest), Verdict = ok ),
          echoes_error(input, Message),
          ( Table = Table0, Verdict = refused, Events = [refused(Message)|Rest] )).

obey(look, Game, Table, Table) -->
    [seated(Game)],
    { Game = game(_, _, _, [_, _|Turns]), latest_round(Game, Turns, Latest) },
    turns(Latest, Game),
    prompt(Table).
obey(help, Game, Table, Table) -->
    { deduce(Game, Notebook), deduced_suggestion(Game, Notebook, anywhere, Trio),
      move_text(suggest, Trio, Example) },
    [rules(Game, Example)].
obey(notebook, Game, Table, Table) -->
    { deduce(Game, Notebook), notebook_text(Game, Notebook, Text) },
    [told(Text)].
obey(advice, Game, Table, Table) -->
    (   { table_phase(Table, turn(_)) }
    ->  { deduce(Game, Notebook), deduced_advice(Game, Notebook, Text) },
        [told(Text)]
    ;   prompt(Table)
    ).
obey(odds, _, Table, Table) -->
    [ask(_{ask: "odds"})].
obey(log, Game, Table, Table) -->
    { Game = game(_, _, _, [_, _|Turns]) },
    turns(Turns, Game),
    prompt(Table).
obey(rivals, Game, Table, Table) -->
    { deduce(Game, Notebook), rivals(Game, Notebook, Rivals),
      maplist(rival_summary(Game), Rivals, Lines), atomic_list_concat(Lines, '\n', Text) },
    [told(Text)].
obey(why(Words), Game, Table, Table) -->
    { why_question(Game, Words, Card, Holders), why_text(Game, turn, Card, Holders, Text) },
    [told(Text)].
obey(move(Typed), Game0, Table0, Table) -->
    { typed_move(Typed, Game0, Table0, Move),
      (   move_refusal(Move, Table0, Reason)
      ->  refuse(Reason, Game0)
      ;   make_move(Move, Table0, Table)
      ),
      my_game(Table, Game),
      Game0 = game(_, _, _, Before),
      Game = game(_, _, _, After),
      append(Before, New, After)
    },
    turns(New, Game),
    prompt(Table).

latest_round(game(_, Seats, _, _), Turns, Latest) :-
    length(Seats, Count),
    length(Round, Count),
    (   append(_, Round, Turns)
    ->  Latest = Round
    ;   Latest = Turns
    ).

typed_move(pass, _, _, pass).
typed_move(suggest(Words), Game, _, suggest(Trio)) :-
    typed_trio(Game, Words, Trio).
typed_move(accuse(Words), Game, _, accuse(Trio)) :-
    typed_trio(Game, Words, Trio).
typed_move(show(Words), Game, Table, show(Card)) :-
    (   Words == [], table_phase(Table, showing(_, Choices, suggestion(Asker, _, _, _)))
    ->  best_to_show(Game, Asker, Choices, Card-_)
    ;   Game = game(Deck, _, _, _),
        card_lexicon(Deck, Lexicon),
        named(Lexicon, Words, Card)
    ).

typed_trio(game(Deck, _, _, _), Words, Trio) :-
    card_lexicon(Deck, Lexicon),
    trio_named(Deck, Lexicon, Words, Trio).

refuse(game_over, _) :-
    complain("the game is over", []).
refuse(must_show(Choices), Game) :-
    cards_phrase(Game, or, Choices, Text),
    complain("you must show ~w", [Text]).
refuse(not_asked, _) :-
    complain("nobody is waiting to see a card", []).
refuse(already_suggested, _) :-
    complain("one suggestion a turn: accuse, or pass", []).

turns([], _) --> [].
turns([Number-Event|Entries], Game) --> [turn(Game, Number, Event)], turns(Entries, Game).

prompt(Table) -->
    { my_game(Table, Game), table_phase(Table, Phase) },
    (   { Phase = over(Result) }
    ->  { table_envelope(Table, Envelope) },
        [ended(Game, Result, Envelope)]
    ;   { Phase = showing(_, Choices, suggestion(Asker, Trio, _, _)) }
    ->  { best_to_show(Game, Asker, Choices, Best) },
        [asked(Game, Asker, Trio, Choices, Best)]
    ;   { deduce(Game, Notebook), notebook_candidates(Game, Notebook, Candidates) },
        [waiting(Game, Phase, Candidates)]
    ).

%!  outcome(+State, -Outcome) is semidet.
%
%   The person has `won` by a right accusation, and has `lost` any other ended game.

outcome(Table, Outcome) :-
    table_phase(Table, over(Result)),
    (   table_persons(Table, [Me]), Result == won(Me)
    ->  Outcome = won
    ;   Outcome = lost
    ).

%!  view(+State, -View) is det.
%
%   View has the person's sheet, the turns so far, and what is asked of the person.

view(Table, View) :-
    my_game(Table, Game),
    deduce(Game, Notebook),
    full_sheet(Game, Notebook, Sheet),
    table_phase(Table, Phase),
    functor(Phase, PhaseName, _),
    table_round(Table, Round),
    findall(Text, offered(Phase, Game, Notebook, Text), Commands),
    phase_status(PhaseName, Doing),
    format(string(Status), "round ~d, ~w", [Round, Doing]),
    Game = game(_, _, _, [_, _|Turns]),
    findall(Text, ( member(_-Event, Turns), event_sentence(Game, Event, Text) ), Log),
    (   Phase = showing(_, Choices, suggestion(Asker, Trio, _, _))
    ->  best_to_show(Game, Asker, Choices, Best-Reason),
        Asked = _{by: Asker, cards: Trio, choices: Choices, best: Best, reason: Reason}
    ;   Asked = null
    ),
    (   outcome(Table, Outcome)
    ->  table_envelope(Table, Envelope)
    ;   Outcome = null, Envelope = null
    ),
    View = _{ sheet: Sheet, phase: PhaseName, round: Round, log: Log, asked: Asked,
              outcome: Outcome, envelope: Envelope, commands: Commands, status: Status }.

phase_status(turn, "your turn").
phase_status(showing, "show a card").
phase_status(closing, "accuse or pass").
phase_status(over, "game over").

% Of the hundreds of legal trios, only those that the notebook favours are offered.
offered(showing(_, Choices, _), _, _, Text) :-
    member(Card, Choices),
    move_text(show, [Card], Text).
offered(Phase, Game, Notebook, Text) :-
    memberchk(Phase, [turn(_), closing(_)]),
    notebook_candidates(Game, Notebook, Candidates),
    (   Candidates = [[Who], [What], [Where]]
    ->  move_text(accuse, [Who, What, Where], Text)
    ;   Phase = turn(_),
        deduced_suggestion(Game, Notebook, anywhere, Trio),
        move_text(suggest, Trio, Text)
    ).
offered(turn(_), _, _, "pass").
offered(closing(_), _, _, "pass").

move_text(Verb, Cards, Text) :-
    atomic_list_concat(Cards, ', ', Ids),
    atomic_list_concat(Parts, '_', Ids),
    atomic_list_concat([Verb|Parts], ' ', Joined),
    atom_string(Joined, Text).

event_sentence(Game, Event, Text) :-
    event_phrase(Game, Event, Phrase),
    sentence(Phrase, Text).

%!  event_text(+Event)// is det.
%
%   The wording of each event.

event_text(told(Text)) -->
    ['~w'-[Text]].
event_text(refused(Message)) -->
    { sentence(Message, Text) },
    ['~w'-[Text]].
event_text(turn(Game, Number, Event)) -->
    { event_sentence(Game, Event, Text) },
    ['~d. ~w'-[Number, Text]].
event_text(seated(Game)) -->
    { Game = game(Deck, Seats, Me, [_-face_up(FaceUp), _-hand(_, Hand)|_]),
      deck_kinds(Deck, [Who-_, What-_, Where-_]),
      findall(Seat,
              ( member(Name-Size, Seats), Name \== Me,
                format(string(Seat), "~w (~d)", [Name, Size]) ),
              Others),
      atomic_list_concat(Others, ', ', Company),
      cards_phrase(Game, and, Hand, Held)
    },
    [ 'An envelope hides one ~w, one ~w and one ~w. Name all three to win.~n'-[Who, What, Where],
      'The other cards are dealt to you and to ~w.~nYou hold ~w.'-[Company, Held] ],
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
        ->  ['~nYour turn: suggest one of each (or: notebook, advice, help).'-[]]
        ;   ['~nNobody could answer. You may accuse now, or pass.'-[]]
        )
    ).
event_text(asked(Game, Asker, Trio, Choices, Best-Reason)) -->
    { cards_phrase(Game, ',', Trio, Named), cards_phrase(Game, or, Choices, Either),
      cards_phrase(Game, or, [Best], Advised) },
    [ '~w suggests ~w. You must show ~w.~n'-[Asker, Named, Either],
      'Type show and a card, or just show for ~w: ~w.'-[Advised, Reason] ].
event_text(ended(Game, Result, Envelope)) -->
    { cards_phrase(Game, and, Envelope, Answer), Game = game(_, _, Me, _) },
    ['The envelope is opened: ~w. '-[Answer]],
    result_text(Result, Me).
event_text(rules(game(Deck, _, _, _), Example)) -->
    { deck_showing(Deck, Showing), showing_text(Showing, Rule) },
    [ 'Each turn, name one card of each kind. ~w~n'-[Rule],
      'A card that is shown is not in the envelope. Your notebook keeps track for you.~n'-[],
      'You get one accusation, so wait until you are sure. The start of a name is enough.~n'-[],
      '- ~w: ask about three cards~n'-[Example],
      '- accuse and three cards: name what the envelope holds~n'-[],
      '- notebook, or odds: who has what. why and a card: how you know~n'-[],
      '- advice: what to ask. rivals: what they know. Also log and pass'-[] ].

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

showing_text(first, "The first player who holds any of them shows you one.").
showing_text(all, "Every player who holds any of them shows you one.").
