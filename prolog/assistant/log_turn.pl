:- module(clue_log_turn,
          [ turn_reader/2,              % +Game, -Reader
            read_event/3,               % +Reader, +Line, -Event
            line_event/3,               % +Game, +Line, -Event
            event_line/2                % +Event, -Line
          ]).
:- use_module(library(apply), [exclude/3, maplist/3, partition/4]).
:- use_module(library(lists), [append/3, member/2, subtract/3]).
:- use_module(library(pairs), [pairs_keys/2]).
:- use_module('../chambers/clue/deck',
              [ card_lexicon/2, card_name/3, deck_kinds/2, deck_showing/2, player_lexicon/3,
                trio_named/4 ]).
:- use_module('../chambers/clue/names',
              [all_named/3, complain/2, lookup/3, named/3, text_tokens/2, text_words/2]).
:- use_module('../chambers/clue/notebook', [event_facts/3, game_players/2]).

/** <module> One turn of a log, read as people write it and written in one way
*/

%!  turn_reader(+Game, -Reader) is det.
%
%   Reader knows the cards and players of Game.

turn_reader(Game, reader(Game, Cards, Players)) :-
    Game = game(Deck, _, Me, _),
    card_lexicon(Deck, Cards),
    game_players(Game, Names),
    player_lexicon(Names, Me, Players).

%!  read_event(+Reader, +Line, -Event) is det.
%
%   Line of a log records Event. Throws an input error otherwise.

read_event(Reader, Line, Event) :-
    line_tokens(Line, Tokens),
    tokens_event(Reader, Tokens, Event).

%!  line_event(+Game, +Line, -Event) is det.
%
%   As read_event/3, for a Line typed in haste: it may lack its verb, or me as its subject.

line_event(Game, Line, Event) :-
    turn_reader(Game, Reader),
    line_tokens(Line, Typed),
    (   in_full(Reader, Typed, Tokens)
    ->  tokens_event(Reader, Tokens, Event)
    ;   tokens_event(Reader, Typed, Event)
    ).

in_full(reader(Game, Cards, Players), Typed, Tokens) :-
    \+ ( clause_parts(Typed, Who, _, _), player_meant(Players, Who, _) ),
    Game = game(Deck, _, Me, _),
    text_words(Me, Name),
    (   phrase(verb(_), Typed, _)
    ->  append(Name, Typed, Tokens)
    ;   Typed = [Word|_], atom_length(Word, Length), Length >= 3,
        lookup(Cards, Typed, Room), deck_kinds(Deck, [_, _, _-Rooms]), memberchk(Room, Rooms)
    ->  append(Name, [moves|Typed], Tokens)
    ;   \+ clause_parts(Typed, _, _, _),
        findall(Asker-Rest, ( append(Asker, Rest, Typed), lookup(Players, Asker, _) ), Splits),
        append(_, [Asker-[A, B, C|More]], Splits),
        append(Asker, [suggests, A, B, C|More], Tokens)
    ).

line_tokens(Line, Tokens) :-
    (   once(sub_string(Line, Length, _, _, " #"))
    ->  sub_string(Line, 0, Length, _, Text)
    ;   Text = Line
    ),
    text_tokens(Text, Tokens).

tokens_event(Reader, Tokens, Event) :-
    Reader = reader(_, _, Players),
    (   clause_parts(Tokens, Who, Verb, Rest), player_meant(Players, Who, Player)
    ->  verb_event(Verb, Reader, Player, Rest, Event)
    ;   clause_parts(Tokens, Who, _, _)
    ->  unnumbered(Who, Name),
        named(Players, Name, _)
    ;   complain("expected a player and then suggests, accuses, moves to or has", [])
    ).

clause_parts(Tokens, [First|More], Verb, Rest) :-
    append([First|More], Later, Tokens),
    phrase(verb(Verb), Later, Rest).

player_meant(Players, Words, Player) :-
    (   lookup(Players, Words, Found)
    ->  Player = Found
    ;   unnumbered(Words, Name),
        lookup(Players, Name, Player)
    ).

% As in "12. Ann", "Turn 12: Ann" and "Ann:".
unnumbered(Tokens, Name) :-
    subtract(Tokens, [:, ','], Words),
    (   member(Label, [[], [turn], [round]]),
        append(Label, [Word, First|More], Words),
        atom_number(Word, _)
    ->  Name = [First|More]
    ;   Name = Words
    ).

verb(suggests) --> one_of([suggests, suggest, suggested, sug, asks, ask, asked, guesses, guessed]).
verb(accuses) --> one_of([accuses, accuse, accused, acc]).
verb(moves) --> one_of([moves, move, moved, goes, go, went, enters, enter, entered]).
verb(moves) --> one_of([is, am, im]), [in].
verb(has) --> one_of([has, have, holds]).

one_of(Words) --> [Word], { memberchk(Word, Words) }.

verb_event(moves, reader(game(Deck, _, _, _), Cards, _), Player, Tokens, moves(Player, Room)) :-
    (   Tokens = [Word|Place], memberchk(Word, [to, into])
    ->  true
    ;   Place = Tokens
    ),
    one_card(Cards, Place, Room),
    deck_kinds(Deck, [_, _, Kind-Rooms]),
    (   memberchk(Room, Rooms)
    ->  true
    ;   card_name(Deck, Room, Name),
        complain("~w is not a ~w", [Name, Kind])
    ).
verb_event(has, reader(_, Cards, _), Player, Tokens, has(Player, Card)) :-
    one_card(Cards, Tokens, Card).
verb_event(accuses, Reader, Player, Tokens, accuses(Player, Trio, Verdict)) :-
    trio_and_result(Reader, Tokens, "': wrong'", Trio, Result),
    (   subtract(Result, [and, but, is, was, it], [Word]), verdict(Word, Found)
    ->  Verdict = Found
    ;   complain("an accusation ends in ': wrong' or ': right'", [])
    ).
verb_event(suggests, Reader, Player, Tokens, suggests(Player, Trio, Answers)) :-
    trio_and_result(Reader, Tokens, "': NAME shows a card' or ': nobody shows'", Trio, Result),
    (   nobody(Reader, Result)
    ->  Answers = []
    ;   answers(Reader, Player, Trio, Result, Replies),
        partition(is_pass, Replies, Passes, Answers),
        check_answers(Reader, Player, Answers),
        check_passes(Reader, suggests(Player, Trio, Answers), Passes)
    ).

verdict(Word, Verdict) :-
    (   memberchk(Word, [wrong, wrongly, incorrect, fails, failed, loses, no])
    ->  Verdict = wrong
    ;   memberchk(Word, [right, rightly, correct, wins, yes]),
        Verdict = right
    ).

one_card(Cards, Tokens, Card) :-
    all_named(Cards, Tokens, Named),
    (   Named = [Card]
    ->  true
    ;   complain("name exactly one card on a line", [])
    ).

% The colon may be left out, when the three cards show where it would be.
trio_and_result(reader(game(Deck, _, _, _), Cards, _), Tokens0, Example, Trio, Result) :-
    (   Tokens0 = [:|Tokens]
    ->  true
    ;   Tokens = Tokens0
    ),
    (   append(Named, [:, Next|More], Tokens)
    ->  trio_named(Deck, Cards, Named, Trio),
        Result = [Next|More]
    ;   \+ memberchk(:, Tokens),
        findall(Found-Rest, leading_trio(Deck, Cards, Tokens, Found, Rest), Splits),
        append(_, [Trio-[Next|More]], Splits)
    ->  ( Next == (',') -> Result = More ; Result = [Next|More] )
    ;   exclude(==(:), Tokens, Named),
        trio_named(Deck, Cards, Named, _),
        complain("the result is missing: end with ~w", [Example])
    ).

leading_trio(Deck, Cards, Tokens, Trio, Rest) :-
    between(3, 20, Length),
    length(Named, Length),
    append(Named, Rest, Tokens),
    catch(trio_named(Deck, Cards, Named, Trio), echoes_error(input, _), fail).

nobody(reader(_, _, Players), Words) :-
    (   Words == [no], lookup(Players, Words, Player)
    ->  complain("'no' could be nobody or ~w", [Player])
    ;   member(Start, [[nobody], [none], [noone], [nothing], [no, one], [no, card], [no, cards]]),
        append(Start, Rest, Words),
        forall(member(Word, Rest),
               ( showing_verb(Word)
               ; memberchk(Word, [a, any, anything, can, card, could, it, one])
               ))
    ->  true
    ;   memberchk(Words, [[no], [all, pass], [all, passed], [everyone, passes]])
    ).

showing_verb(Word) :-
    memberchk(Word, [ shows, show, showed, shown, has, had, answers, answer, answered, disproves,
                      disprove, disproved, refutes, refute, refuted ]).

% An answer is Player-Card, Player-unseen or passes(Player).
answers(Reader, Asker, Trio, Tokens, [Answer|Others]) :-
    Reader = reader(_, Cards, Players),
    (   append([First|More], [Joint|Rest], Tokens),
        memberchk(Joint, [',', and]),
        \+ ( Joint == and, inside_a_name([Players, Cards], [First|More], Rest) )
    ->  answer(Reader, Asker, Trio, [First|More], Answer),
        (   Rest = [and|Last]
        ->  answers(Reader, Asker, Trio, Last, Others)
        ;   Rest == []
        ->  Others = []
        ;   answers(Reader, Asker, Trio, Rest, Others)
        )
    ;   answer(Reader, Asker, Trio, Tokens, Answer),
        Others = []
    ).

inside_a_name(Lexicons, Before, [Next|_]) :-
    append(_, [Word|Words], Before),
    append([Word|Words], [and, Next], Name),
    member(Lexicon, Lexicons),
    lookup(Lexicon, Name, _).

answer(Reader, Asker, Trio, Words, Answer) :-
    Reader = reader(_, _, Players),
    (   append(Who, [Verb], Words), memberchk(Verb, [passes, passed])
    ->  named(Players, Who, Player),
        Answer = passes(Player)
    ;   shower(Players, Words, Player, Told),
        without_asker(Reader, Asker, Told, What),
        shown_card(Reader, Trio, What, Card),
        Answer = Player-Card
    ).

shower(Players, Words, Player, What) :-
    (   append(What, [shown, by|Who], Words)
    ->  named(Players, Who, Player)
    ;   append(Who, [Verb|What], Words), showing_verb(Verb)
    ->  named(Players, Who, Player)
    ;   lookup(Players, Words, Player)
    ->  What = []
    ;   append(Who, What, Words), lookup(Players, Who, Player)
    ->  true
    ;   named(Players, Words, _)
    ).

% "Shows Ann a card", "shows plum to me". Players may be called after cards, so cards come first.
without_asker(reader(_, Cards, Players), Asker, Told, What) :-
    (   \+ lookup(Cards, Told, _),
        ( append([Word|Words], Rest, Told) ; append(Rest, [to, Word|Words], Told) ),
        ( memberchk(Word, [her, him, them]), Words == [] ; lookup(Players, [Word|Words], Asker) ),
        Word \== a
    ->  What = Rest
    ;   What = Told
    ).

shown_card(reader(game(Deck, _, _, _), Cards, _), Trio, Words, Card) :-
    (   subtract(Words, [a, card, cards, it, one, something, unknown, unseen], [])
    ->  Card = unseen
    ;   one_card(Cards, Words, Card),
        (   memberchk(Card, Trio)
        ->  true
        ;   card_name(Deck, Card, Name),
            complain("~w was shown, but is not one of the three suggested", [Name])
        )
    ).

is_pass(passes(_)).

check_answers(reader(game(Deck, _, _, _), _, _), Player, Answers) :-
    pairs_keys(Answers, Showers),
    (   memberchk(Player, Showers)
    ->  complain("~w made the suggestion, and so cannot answer it", [Player])
    ;   append(_, [Twice|Later], Showers), memberchk(Twice, Later)
    ->  complain("~w can show only one card", [Twice])
    ;   Answers = [_, _|_], deck_showing(Deck, first)
    ->  complain("in this edition only one player shows a card", [])
    ;   true
    ).

% Passes follow from who showed, so any that are written must agree with that.
check_passes(reader(Game, _, _), Event, Passes) :-
    (   Passes == []
    ->  true
    ;   event_facts(Game, Event, Facts),
        (   member(passes(Player), Passes), \+ memberchk(lacks(Player, _), Facts)
        ->  complain("~w cannot have passed: check the order of the players", [Player])
        ;   Event = suggests(_, _, []),
            member(lacks(Player, _), Facts), \+ memberchk(passes(Player), Passes)
        ->  complain("say what ~w did, or end with ': nobody shows'", [Player])
        ;   true
        )
    ).

%!  event_line(+Event, -Line) is det.
%
%   Line is the usual way to write Event.

event_line(moves(Player, Room), Line) :-
    format(string(Line), "~w moves to ~w", [Player, Room]).
event_line(has(Player, Card), Line) :-
    format(string(Line), "~w has ~w", [Player, Card]).
event_line(accuses(Player, [Who, What, Where], Verdict), Line) :-
    format(string(Line), "~w accuses ~w, ~w, ~w: ~w", [Player, Who, What, Where, Verdict]).
event_line(suggests(Player, [Who, What, Where], Answers), Line) :-
    maplist(answer_text, Answers, Texts),
    (   Texts == []
    ->  Result = "nobody shows"
    ;   atomic_list_concat(Texts, ', ', Result)
    ),
    format(string(Line), "~w suggests ~w, ~w, ~w: ~w", [Player, Who, What, Where, Result]).

answer_text(Player-Card, Text) :-
    (   Card == unseen
    ->  format(string(Text), "~w shows a card", [Player])
    ;   format(string(Text), "~w shows ~w", [Player, Card])
    ).
