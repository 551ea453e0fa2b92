:- module(clue_log,
          [ log_game/2,                 % +Text, -Game
            log_lines/2,                % +Text, -Lines
            line_event/3,               % +Game, +Line, -Event
            event_line/2,               % +Event, -Line
            log_banner/1,               % -Line
            log_limit/1                 % -Bytes
          ]).
:- use_module(library(apply), [exclude/3, maplist/3, partition/4]).
:- use_module(library(lists), [append/3, member/2, nth1/3, subtract/3]).
:- use_module(library(pairs), [pairs_keys/2]).
:- use_module(chambers/clue_deck,
              [ card_lexicon/2, card_name/3, deck_kinds/2, deck_showing/2, player_lexicon/3,
                trio_named/4 ]).
:- use_module(chambers/clue_names,
              [all_named/3, complain/2, lookup/3, named/3, text_tokens/2, text_words/2]).
:- use_module(chambers/clue_notebook, [game_players/2]).
:- use_module(clue_log_head, [at_line/2, head_field/3, head_game/2]).

/** <module> The log of a game at a real table

This module and its head, clue_log_head.pl, are the only readers and writers of
the format. A fault is thrown as log_fault(Line, Message), where Line is 0 if no
one line is to blame. Reading does not ask whether the entries agree.
*/

format_version(1).

%!  log_limit(-Bytes) is det.
%
%   A log may be this large: some ten times the longest real game.

log_limit(100_000).

%!  log_banner(-Line) is det.
%
%   Line opens a new log. It is a comment, so a log typed by hand needs none.

log_banner(Line) :-
    format_version(Version),
    format(string(Line), "# Clue log, format ~d", [Version]).

%!  log_lines(+Text, -Lines) is det.
%
%   Lines are those of Text, without any empty ones at the end.

log_lines(Text, Lines) :-
    split_string(Text, "\n", "\r\t \xFEFF\\xA0\", All),
    once(( append(Lines, Ending, All), \+ ( member(Line, Ending), Line \== "" ) )).

%!  log_game(+Text, -Game) is det.
%
%   Game is what Text records. Its entries are numbered by their lines.

log_game(Text, Game) :-
    string_length(Text, Length),
    log_limit(Limit),
    at_line(0, ( Length =< Limit -> true ; complain("a log is limited to ~D bytes", [Limit]) )),
    log_lines(Text, Lines),
    findall(Number-Item,
            ( nth1(Number, Lines, Line), at_line(Number, line_item(Line, Item)), Item \== nothing ),
            Items),
    without_title(Items, Body),
    partition(is_field, Body, Fields, Turns),
    head_game(Fields, Start),
    reader(Start, Reader),
    maplist(turn_entry(Reader), Turns, Later),
    Start = game(Deck, Seats, Me, Dealt),
    append(Dealt, Later, Entries),
    Game = game(Deck, Seats, Me, Entries).

line_item(Line, Item) :-
    (   string_length(Line, Length), Length > 1000
    ->  complain("a line is limited to 1,000 characters", [])
    ;   string_concat("#", Comment, Line)
    ->  check_version(Comment),
        Item = nothing
    ;   head_field(Line, Key, Value)
    ->  Item = field(Key, Value)
    ;   text_words(Line, [])
    ->  Item = nothing
    ;   Item = turn(Line)
    ).

check_version(Comment) :-
    (   text_words(Comment, [clue, log, format, Word]),
        atom_number(Word, Version),
        format_version(Known),
        Version > Known
    ->  complain("this log has format ~w, which needs a newer release", [Version])
    ;   true
    ).

is_field(_-field(_, _)).

% Whatever precedes the first field is a title, unless it is plainly a turn out of place.
without_title(Items, Body) :-
    (   Items = [_-turn(Line)|Rest],
        text_words(Line, Words),
        \+ ( member(Word, Words), memberchk(Word, [suggests, accuses]) )
    ->  without_title(Rest, Body)
    ;   Body = Items
    ).

turn_entry(Reader, Number-turn(Line), Number-Event) :-
    at_line(Number, read_event(Reader, Line, Event)).

reader(Game, reader(Deck, Cards, Players)) :-
    Game = game(Deck, _, Me, _),
    card_lexicon(Deck, Cards),
    game_players(Game, Names),
    player_lexicon(Names, Me, Players).

%!  line_event(+Game, +Line, -Event) is det.
%
%   Line records Event. Throws an input error otherwise.

line_event(Game, Line, Event) :-
    reader(Game, Reader),
    read_event(Reader, Line, Event).

read_event(Reader, Line, Event) :-
    Reader = reader(_, _, Players),
    (   once(sub_string(Line, Length, _, _, " #"))
    ->  sub_string(Line, 0, Length, _, Text)
    ;   Text = Line
    ),
    text_tokens(Text, Tokens),
    (   clause_parts(Tokens, Who, Verb, Rest), lookup(Players, Who, Player)
    ->  verb_event(Verb, Reader, Player, Rest, Event)
    ;   clause_parts(Tokens, Who, _, _)
    ->  named(Players, Who, _)
    ;   complain("expected a player and then suggests, accuses, moves to or has", [])
    ).

clause_parts(Tokens, [First|More], Verb, Rest) :-
    append([First|More], [Word|Rest], Tokens),
    verb(Verb, Words),
    memberchk(Word, Words).

verb(suggests, [suggests, suggest, suggested, sug, asks, ask, asked]).
verb(accuses, [accuses, accuse, accused, acc]).
verb(moves, [moves, move, moved, goes, go, enters]).
verb(has, [has, have, holds]).

verb_event(moves, reader(Deck, Cards, _), Player, Tokens, moves(Player, Room)) :-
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
    (   Result = [Word], verdict(Word, Found)
    ->  Verdict = Found
    ;   complain("an accusation ends in ': wrong' or ': right'", [])
    ).
verb_event(suggests, Reader, Player, Tokens, suggests(Player, Trio, Answers)) :-
    trio_and_result(Reader, Tokens, "': NAME shows a card' or ': nobody shows'", Trio, Result),
    (   nobody(Result)
    ->  Answers = []
    ;   answers(Reader, Trio, Result, Answers),
        check_answers(Reader, Player, Answers)
    ).

verdict(wrong, wrong).
verdict(incorrect, wrong).
verdict(right, right).
verdict(correct, right).

one_card(Cards, Tokens, Card) :-
    all_named(Cards, Tokens, Named),
    (   Named = [Card]
    ->  true
    ;   complain("name exactly one card", [])
    ).

% The colon may be left out, when the three cards show where it would be.
trio_and_result(reader(Deck, Cards, _), Tokens0, Example, Trio, Result) :-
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

nobody(Words) :-
    member(Start, [[nobody], [none], [noone], [no, one]]),
    append(Start, Rest, Words),
    subtract(Rest, [shows, show, showed, a, any, card, anything, can, could, answers], []).

answers(Reader, Trio, Tokens, Answers) :-
    Reader = reader(_, _, Players),
    (   append([First|More], [Joint|Rest], Tokens),
        memberchk(Joint, [',', and]),
        \+ ( Joint == and, append(Name, _, Tokens), memberchk(and, Name), lookup(Players, Name, _) )
    ->  answer(Reader, Trio, [First|More], Answer),
        Answers = [Answer|Others],
        (   Rest = [and|Last]
        ->  answers(Reader, Trio, Last, Others)
        ;   Rest == []
        ->  Others = []
        ;   answers(Reader, Trio, Rest, Others)
        )
    ;   answer(Reader, Trio, Tokens, Answer),
        Answers = [Answer]
    ).

answer(Reader, Trio, Words, Player-Card) :-
    Reader = reader(_, _, Players),
    (   append(Who, [Verb|What], Words), memberchk(Verb, [shows, show, showed])
    ->  named(Players, Who, Player)
    ;   lookup(Players, Words, Player)
    ->  What = []
    ;   append(Who, What, Words), lookup(Players, Who, Player)
    ->  true
    ;   named(Players, Words, _)
    ),
    shown_card(Reader, Trio, What, Card).

shown_card(reader(Deck, Cards, _), Trio, Words0, Card) :-
    (   Words0 = [me|Words]
    ->  true
    ;   Words = Words0
    ),
    (   memberchk(Words, [[], [a, card], [card], [cards], [one], [one, card], [something]])
    ->  Card = unseen
    ;   one_card(Cards, Words, Card),
        (   memberchk(Card, Trio)
        ->  true
        ;   card_name(Deck, Card, Name),
            complain("~w was shown, but is not one of the three suggested", [Name])
        )
    ).

check_answers(reader(Deck, _, _), Player, Answers) :-
    pairs_keys(Answers, Showers),
    (   memberchk(Player, Showers)
    ->  complain("~w made the suggestion, and so cannot answer it", [Player])
    ;   append(_, [Twice|Later], Showers), memberchk(Twice, Later)
    ->  complain("~w can show only one card", [Twice])
    ;   Answers = [_, _|_], deck_showing(Deck, first)
    ->  complain("in this edition only one player shows a card", [])
    ;   true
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
