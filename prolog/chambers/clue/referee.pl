:- module(clue_referee,
          [ open_table/5,               % +Deck, +Seats, +Envelope, +Seed, -Table
            table_phase/2,              % +Table, -Phase
            table_persons/2,            % +Table, -Names
            table_envelope/2,           % +Table, -Trio
            table_round/2,              % +Table, -Round
            seat_game/3,                % +Table, +Player, -Game
            move_refusal/3,             % +Move, +Table, -Reason
            make_move/3                 % +Move, +Table0, -Table
          ]).
:- use_module(library(lists), [append/2, append/3, member/2, nth1/3, subtract/3]).
:- use_module(library(record), [(record)/1, op(_, _, record)]).
:- use_module(chance, [seed_with/3]).
:- use_module(deck, [deck_cards/2, deck_showing/2]).
:- use_module(notebook, [players_after/3]).
:- use_module(players, [style_candidates/3, style_show/6, style_suggestion/4]).

/** <module> The rules of the table, which knows every card

There is no board: a player may name any room. A seat is seat(Name, Hand, Mind),
where Mind is `person` or computer(Style, Round): it accuses as soon as it is
sure, but not before Round, which may be `never`. Computers move at once, so a
table always rests in one of these phases:

  - turn(Player): a person may suggest, accuse or pass
  - showing(Player, Choices, Suggestion): a person must choose a card to show
  - closing(Player): a person has suggested, and may accuse or pass
  - over(Result): won(Player), wrong(Player), or `drawn` after the last round

A move is suggest(Trio), show(Card), accuse(Trio) or `pass`.
*/

:- record sitting(deck, seats, envelope, seed, phase, turns=0, events=[]).

last_round(100).

%!  open_table(+Deck, +Seats, +Envelope, +Seed, -Table) is det.
%
%   Table is a new game, played up to the first choice that a person has to make.

open_table(Deck, Seats, Envelope, Seed, Table) :-
    Seats = [seat(First, _, _)|_],
    make_sitting([deck(Deck), seats(Seats), envelope(Envelope), seed(Seed), phase(turn(First))],
                 Dealt),
    play_on(Dealt, Table).

%!  table_phase(+Table, -Phase) is det.
%!  table_envelope(+Table, -Trio) is det.
%!  table_persons(+Table, -Names) is det.
%!  table_round(+Table, -Round) is det.
%
%   The parts of Table. Rounds count from 1.

table_phase(Table, Phase) :-
    sitting_phase(Table, Phase).

table_envelope(Table, Trio) :-
    sitting_envelope(Table, Trio).

table_persons(Table, Names) :-
    sitting_seats(Table, Seats),
    findall(Name, member(seat(Name, _, person), Seats), Names).

table_round(Table, Round) :-
    sitting_turns(Table, Turns),
    sitting_seats(Table, Seats),
    length(Seats, Count),
    Round is Turns // Count + 1.

%!  seat_game(+Table, +Player, -Game) is det.
%
%   Game is all that Player has seen. Turns count from 1; the deal comes before.

seat_game(Table, Player, game(Deck, Sizes, Player, Entries)) :-
    Entries = [-1-face_up(FaceUp), 0-hand(Player, Hand)|Turns],
    sitting_deck(Table, Deck),
    sitting_seats(Table, Seats),
    findall(Name-Size, ( member(seat(Name, Held, _), Seats), length(Held, Size) ), Sizes),
    memberchk(seat(Player, Hand, _), Seats),
    face_up_cards(Table, FaceUp),
    sitting_events(Table, Events),
    findall(Number-Seen, ( nth1(Number, Events, Event), seen(Event, Player, Seen) ), Turns).

face_up_cards(Table, FaceUp) :-
    sitting_deck(Table, Deck),
    sitting_seats(Table, Seats),
    sitting_envelope(Table, Envelope),
    findall(Hand, member(seat(_, Hand, _), Seats), Hands),
    append([Envelope|Hands], Hidden),
    deck_cards(Deck, Cards),
    subtract(Cards, Hidden, FaceUp).

seen(accuses(Who, Trio, Verdict), _, accuses(Who, Trio, Verdict)).
seen(suggests(Who, Trio, Answers), Player, suggests(Who, Trio, Seen)) :-
    findall(Shower-Card,
            ( member(Shower-Shown, Answers),
              (   memberchk(Player, [Who, Shower])
              ->  Card = Shown
              ;   Card = unseen
              )
            ),
            Seen).

%!  move_refusal(+Move, +Table, -Reason) is semidet.
%
%   Reason forbids Move to the person whom Table waits for.

move_refusal(Move, Table, Reason) :-
    sitting_phase(Table, Phase),
    once(refusal(Phase, Move, Reason)).

refusal(over(_), _, game_over).
refusal(showing(_, Choices, _), Move, must_show(Choices)) :-
    \+ ( Move = show(Card), memberchk(Card, Choices) ).
refusal(turn(_), show(_), not_asked).
refusal(closing(_), show(_), not_asked).
refusal(closing(_), suggest(_), already_suggested).

%!  make_move(+Move, +Table0, -Table) is det.
%
%   Table follows a Move that has no refusal, and the computers' moves after it.

make_move(Move, Table0, Table) :-
    sitting_phase(Table0, Phase),
    effect(Move, Phase, Table0, Table1),
    play_on(Table1, Table).

effect(suggest(Trio), turn(Player), Table0, Table) :-
    others(Table0, Player, Others),
    ask(suggestion(Player, Trio, Others, []), Table0, Table).
effect(show(Card), showing(Player, _, suggestion(Who, Trio, Waiting0, Answers0)), Table0, Table) :-
    append(Answers0, [Player-Card], Answers),
    sitting_deck(Table0, Deck),
    (   deck_showing(Deck, all)
    ->  Waiting = Waiting0
    ;   Waiting = []
    ),
    ask(suggestion(Who, Trio, Waiting, Answers), Table0, Table).
effect(accuse(Trio), Phase, Table0, Table) :-
    arg(1, Phase, Player),
    (   sitting_envelope(Table0, Trio)
    ->  record_event(accuses(Player, Trio, right), over(won(Player)), Table0, Table)
    ;   record_event(accuses(Player, Trio, wrong), over(wrong(Player)), Table0, Table)
    ).
effect(pass, Phase, Table0, Table) :-
    arg(1, Phase, Player),
    others(Table0, Player, [Next|_]),
    sitting_turns(Table0, Before),
    Turns is Before + 1,
    set_turns_of_sitting(Turns, Table0, Table1),
    (   table_round(Table1, Round), last_round(Last), Round > Last
    ->  set_phase_of_sitting(over(drawn), Table1, Table)
    ;   set_phase_of_sitting(turn(Next), Table1, Table)
    ).

ask(suggestion(Who, Trio, Waiting, Answers), Table0, Table) :-
    sitting_seats(Table0, Seats),
    (   append(_, [Player|Later], Waiting),
        memberchk(seat(Player, Hand, _), Seats),
        findall(Card, ( member(Card, Trio), memberchk(Card, Hand) ), Choices),
        Choices \== []
    ->  set_phase_of_sitting(showing(Player, Choices, suggestion(Who, Trio, Later, Answers)),
                             Table0, Table)
    ;   record_event(suggests(Who, Trio, Answers), closing(Who), Table0, Table)
    ).

record_event(Event, Phase, Table0, Table) :-
    sitting_events(Table0, Before),
    append(Before, [Event], Events),
    set_sitting_fields([events(Events), phase(Phase)], Table0, Table).

others(Table, Player, Others) :-
    sitting_seats(Table, Seats),
    findall(Name, member(seat(Name, _, _), Seats), Names),
    players_after(Names, Player, Others).

                 /*******************************
                 *    MOVES THAT NEED NO ONE    *
                 *******************************/

play_on(Table0, Table) :-
    sitting_phase(Table0, Phase),
    (   Phase \= over(_),
        arg(1, Phase, Player),
        sitting_seats(Table0, Seats),
        memberchk(seat(Player, _, Mind), Seats),
        seat_game(Table0, Player, Game),
        automatic(Mind, Phase, Table0, Game, Move)
    ->  make_move(Move, Table0, Table)
    ;   Table = Table0
    ).

automatic(_, showing(_, [Card], _), _, _, show(Card)).
% A person is kept waiting only when there is cause to think of accusing.
automatic(person, closing(_), Table, Game, pass) :-
    sitting_events(Table, Events),
    \+ append(_, [suggests(_, _, [])], Events),
    \+ style_candidates(careful, Game, [[_], [_], [_]]).
automatic(computer(Style, _), showing(_, Choices, suggestion(Who, _, _, _)), Table, Game,
          show(Card)) :-
    turn_seed(Table, 1, Seed),
    style_show(Style, Game, Seed, Who, Choices, Card).
automatic(computer(Style, _), turn(_), Table, Game, suggest(Trio)) :-
    turn_seed(Table, 2, Seed),
    style_suggestion(Style, Game, Seed, Trio).
automatic(computer(Style, From), closing(_), Table, Game, Move) :-
    (   From \== never,
        table_round(Table, Round),
        Round >= From,
        style_candidates(Style, Game, [[Who], [What], [Where]])
    ->  Move = accuse([Who, What, Where])
    ;   Move = pass
    ).

turn_seed(Table, Purpose, Seed) :-
    sitting_seed(Table, Start),
    sitting_turns(Table, Turns),
    seed_with(Start, Purpose, ForPurpose),
    seed_with(ForPurpose, Turns, Seed).
