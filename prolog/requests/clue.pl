:- module(clue_requests,
          [ clue_request/3              % +Op, +Request, -Reply
          ]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../assistant/store', [conflict_report/4, log_position/2]).
:- use_module('../chambers/clue/names', [complain/2]).
:- use_module('../chambers/clue/notebook', [deduce/2]).
:- use_module('../chambers/clue/players', [style_candidates/3]).
:- use_module('../chambers/clue/rivals', [best_to_show/4]).
:- use_module('../chambers/clue/sheet', [full_sheet/3, plain_sheet/3]).
:- autoload('../chambers/clue/dealer', [dealt_spec/4, spec_table/2]).
:- autoload('../chambers/clue/referee', [make_move/3, move_refusal/3, seat_game/3, table_phase/2]).

/** <module> Requests from `echoes clue analyse`, `play` and `arena`

A caller has one table, at which Python's strategies sit as persons. Each is
told only what its own seat has seen.
*/

%!  clue_request(+Op, +Request:dict, -Reply:dict) is semidet.
%
%   Read a log, deal, open a table, move at it, or say when a player knew the answer.

clue_request(clue_read, Request, Reply) :-
    _{text: Text, rivals: WithRivals} :< Request,
    log_position(Text, Position),
    (   Position = conflict(Game, Reasons)
    ->  conflict_report(Game, Reasons, Lines, Report),
        Reply = _{conflict: _{lines: Lines, text: Report}}
    ;   Position = known(Game, Notebook),
        (   WithRivals == true
        ->  full_sheet(Game, Notebook, Sheet)
        ;   plain_sheet(Game, Notebook, Sheet)
        ),
        Reply = _{sheet: Sheet}
    ).
clue_request(clue_deal, Request, _{spec: Spec}) :-
    _{edition: Edition, players: Players, seed: Seed} :< Request,
    dealt_spec(Edition, Players, Seed, Spec).
clue_request(clue_open, Request, Reply) :-
    get_dict(spec, Request, Spec),
    spec_table(Spec, Table),
    nb_setval(clue_table, Table),
    table_reply(Table, Reply).
clue_request(clue_move, Request, Reply) :-
    nb_getval(clue_table, Table0),
    _{verb: Verb, cards: Cards} :< Request,
    memberchk(Verb-Move, ["suggest"-suggest(Cards), "accuse"-accuse(Cards), "pass"-pass,
                          "show"-show(Card)]),
    ignore(Cards = [Card]),
    (   move_refusal(Move, Table0, Reason)
    ->  complain("the table refused ~w: ~q", [Verb, Reason])
    ;   make_move(Move, Table0, Table)
    ),
    nb_setval(clue_table, Table),
    table_reply(Table, Reply).
clue_request(clue_knew, Request, _{suggestions: Count}) :-
    nb_getval(clue_table, Table),
    get_dict(player, Request, Player),
    seat_game(Table, Player, Game),
    (   solved(Game)
    ->  first_solved(Game, Count)
    ;   Count = null
    ).

table_reply(Table, Reply) :-
    table_phase(Table, Phase),
    (   Phase = over(Result)
    ->  ( Result = won(Winner) -> true ; Winner = null ),
        Reply = _{phase: over, winner: Winner}
    ;   Phase =.. [Name, Player|Details],
        seat_game(Table, Player, Game),
        (   Details = [Choices, suggestion(Asker, _, _, _)]
        ->  best_to_show(Game, Asker, Choices, Best-_),
            Reply = _{phase: Name, player: Player, best: Best}
        ;   deduce(Game, Notebook),
            plain_sheet(Game, Notebook, Sheet),
            Reply = _{phase: Name, player: Player, sheet: Sheet}
        )
    ).

solved(Game) :-
    style_candidates(careful, Game, [[_], [_], [_]]).

% Count suggestions had been made when the notebook of a solved Game first held the answer.
first_solved(game(Deck, Seats, Me, Entries), Count) :-
    (   append(Earlier, [Last-_], Entries),
        Last > 0,
        solved(game(Deck, Seats, Me, Earlier))
    ->  first_solved(game(Deck, Seats, Me, Earlier), Count)
    ;   findall(Number, member(Number-suggests(_, _, _), Entries), Numbers),
        length(Numbers, Count)
    ).
