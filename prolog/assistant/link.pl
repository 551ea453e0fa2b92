:- module(clue_link,
          [ link/0
          ]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(store, [conflict_report/4, log_position/2]).
:- use_module('../chambers/clue/names', [complain/2]).
:- use_module('../chambers/clue/notebook', [deduce/2]).
:- use_module('../chambers/clue/players', [style_candidates/3]).
:- use_module('../chambers/clue/rivals', [best_to_show/4]).
:- use_module('../chambers/clue/sheet', [full_sheet/3, plain_sheet/3]).
:- use_module('../support/json_text', [json_text/2, text_json/2]).
:- autoload('../chambers/clue/dealer', [dealt_spec/4, spec_table/2]).
:- autoload('../chambers/clue/referee', [make_move/3, move_refusal/3, seat_game/3, table_phase/2]).

/** <module> Prolog's side of `echoes clue analyse`, `play` and `arena`

Python sends one JSON request a line, and gets one reply a line. The link holds
one table, at which Python's strategies sit as persons. Each is told only what
its own seat has seen.
*/

%!  link is det.
%
%   Answer requests until the input ends.

link :-
    prompt(_, ''),
    link(no_table).

link(Table0) :-
    read_string(user_input, "\n", "", End, Line),
    (   End =:= -1
    ->  true
    ;   catch(( text_json(Line, Request),
                get_dict(op, Request, Name),
                atom_string(Op, Name),
                once(reply(Op, Request, Table0, Table, Reply))
              ),
              Error,
              ( fault_reply(Error, Reply) -> Table = Table0 ; throw(Error) )),
        json_text(Reply, Text),
        format("~w~n", [Text]),
        flush_output,
        link(Table)
    ).

fault_reply(log_fault(Line, Message), _{fault: input, line: Line, message: Message}).
fault_reply(echoes_error(Kind, Message), _{fault: Kind, line: 0, message: Message}).

reply(read, Request, Table, Table, Reply) :-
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
reply(deal, Request, Table, Table, _{spec: Spec}) :-
    _{edition: Edition, players: Players, seed: Seed} :< Request,
    dealt_spec(Edition, Players, Seed, Spec).
reply(open, Request, _, Table, Reply) :-
    get_dict(spec, Request, Spec),
    spec_table(Spec, Table),
    table_reply(Table, Reply).
reply(move, Request, Table0, Table, Reply) :-
    _{verb: Verb, cards: Cards} :< Request,
    memberchk(Verb-Move, ["suggest"-suggest(Cards), "accuse"-accuse(Cards), "pass"-pass,
                          "show"-show(Card)]),
    ignore(Cards = [Card]),
    (   move_refusal(Move, Table0, Reason)
    ->  complain("the table refused ~w: ~q", [Verb, Reason])
    ;   make_move(Move, Table0, Table)
    ),
    table_reply(Table, Reply).
reply(knew, Request, Table, Table, _{suggestions: Count}) :-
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
