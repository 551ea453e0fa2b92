:- module(wumpus_cave,
          [ new_cave/3,                 % +Rules, +Rows, -Cave
            cave_rules/2,               % +Cave, -Rules
            cave_contents/2,            % +Cave, -Contents
            cave_briefing/2,            % +Cave, -Briefing
            holds/3,                    % +Cave, ?Thing, ?Cell
            inside/2,                   % +Cave, +Cell
            ahead/3,                    % +Cell, ?Facing, ?Next
            left_of/2                   % ?Facing, ?Left
          ]).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [member/2, nth1/3, reverse/2]).

/** <module> A Wumpus cave: its shape and what lies where

A cave never changes. A cell is X-Y, counted from 1-1 at the bottom left.

    ?- new_cave(aima, ["W G", "A P"], Cave), holds(Cave, gold, Cell).
    Cell = 2-2.
*/

:- meta_predicate require(0, +, +).

rule_set(simple).
rule_set(aima).
rule_set(uci).
rule_set(bth).

% Python reads these two, and stride/3, from this file.
longest_side(50).
uci_sides(4, 7).

letter_thing('P', pit).
letter_thing('W', wumpus).
letter_thing('G', gold).
letter_thing('A', explorer).

%!  new_cave(+Rules:atom, +Rows:list(string), -Cave) is det.
%
%   Rows draw the cave, top first. Cells are separated by blanks; each is
%   `-` or letters from A, P, W and G.
%
%   @throws echoes_error(input, Message) if Rules allow no such cave.

new_cave(Rules, Rows, cave(Rules, Width, Height, Pits, Wumpuses, Golds)) :-
    require(rule_set(Rules), "the rules must be simple, aima, uci or bth", []),
    reverse(Rows, Upward),
    maplist(row_words, Upward, Grid),
    grid_size(Grid, Width, Height),
    findall(Thing-Cell, grid_thing(Grid, Thing, Cell), Things),
    maplist(cells_of(Things), [pit, wumpus, gold, explorer], [Pits, Wumpuses, Golds, Starts]),
    require(memberchk(Starts, [[], [1-1]]), "the explorer (A) starts at the bottom left", []),
    require(\+ ( member(Thing-(1-1), Things), Thing \== explorer ),
            "the bottom left cell is the start, and must be empty", []),
    require_one(Rules, "Wumpus", Wumpuses),
    require_one(Rules, "heap of gold", Golds).

row_words(Row, Words) :-
    string_upper(Row, Upper),
    split_string(Upper, " \t", "", Parts),
    exclude(==(""), Parts, Words).

grid_size(Grid, Width, Height) :-
    require(Grid = [[_|_]|_], "the cave has no cells", []),
    Grid = [Bottom|_],
    length(Bottom, Width),
    length(Grid, Height),
    longest_side(Longest),
    require(max(Width, Height) =< Longest, "a cave's side is at most ~d cells", [Longest]),
    require(forall(member(Row, Grid), length(Row, Width)), "the cave's rows differ in length", []).

grid_thing(Grid, Thing, X-Y) :-
    nth1(Y, Grid, Row),
    nth1(X, Row, Word),
    Word \== "-",
    string_chars(Word, Letters),
    member(Letter, Letters),
    require(letter_thing(Letter, Thing),
            "cell (~d, ~d) must be - or letters from A, P, W and G", [X, Y]).

cells_of(Things, Thing, Cells) :-
    findall(Cell, member(Thing-Cell, Things), Found),
    sort(Found, Cells).

require_one(Rules, Name, Cells) :-
    length(Cells, Count),
    require(( Rules == simple ; Count =:= 1 ),
            "the ~w rules need exactly one ~w, and this cave has ~d", [Rules, Name, Count]).

require(Goal, Format, Arguments) :-
    (   call(Goal)
    ->  true
    ;   format(string(Message), Format, Arguments),
        throw(echoes_error(input, Message))
    ).

%!  cave_rules(+Cave, -Rules:atom) is det.
%
%   Cave is played under Rules.

cave_rules(cave(Rules, _, _, _, _, _), Rules).

%!  cave_contents(+Cave, -Contents:dict) is det.
%
%   Contents is the cave laid bare, as JSON values.

cave_contents(cave(_, Width, Height, Pits, Wumpuses, Golds),
              _{size: [Width, Height], pits: PitList, wumpuses: WumpusList, golds: GoldList}) :-
    maplist(maplist(cell_list), [Pits, Wumpuses, Golds], [PitList, WumpusList, GoldList]).

cell_list(X-Y, [X, Y]).

%!  cave_briefing(+Cave, -Briefing) is det.
%
%   Briefing is all that an explorer is told at the entrance:
%   briefing(Rules, Widths, Heights, PitCount). Widths and Heights are
%   Least-Most; PitCount is `null` if it is not told. A briefing never
%   lies, so it stretches to fit a cave that its course would not draw.

cave_briefing(cave(Rules, Width, Height, Pits, _, _), briefing(Rules, Widths, Heights, PitCount)) :-
    (   Rules == uci
    ->  uci_sides(Shortest, Longest),
        Least is min(Shortest, min(Width, Height)),
        Most is max(Longest, max(Width, Height)),
        Widths = Least-Most,
        Heights = Least-Most
    ;   Widths = Width-Width,
        Heights = Height-Height
    ),
    (   Rules == bth
    ->  length(Pits, PitCount)
    ;   PitCount = null
    ).

%!  holds(+Cave, ?Thing, ?Cell) is nondet.
%
%   Cell was dug with Thing in it: `pit`, `wumpus` or `gold`.

holds(cave(_, _, _, Pits, _, _), pit, Cell) :-
    member(Cell, Pits).
holds(cave(_, _, _, _, Wumpuses, _), wumpus, Cell) :-
    member(Cell, Wumpuses).
holds(cave(_, _, _, _, _, Golds), gold, Cell) :-
    member(Cell, Golds).

%!  inside(+Cave, +Cell) is semidet.
%
%   Cell lies within the walls.

inside(cave(_, Width, Height, _, _, _), X-Y) :-
    between(1, Width, X),
    between(1, Height, Y).

%!  ahead(+Cell, ?Facing, ?Next) is nondet.
%
%   Next is one step from Cell toward Facing, be it floor or rock.

ahead(X0-Y0, Facing, X-Y) :-
    stride(Facing, East, North),
    X is X0 + East,
    Y is Y0 + North.

stride(north, 0, 1).
stride(east, 1, 0).
stride(south, 0, -1).
stride(west, -1, 0).

%!  left_of(?Facing, ?Left) is nondet.
%
%   A turn to the left changes Facing to Left.

left_of(north, west).
left_of(west, south).
left_of(south, east).
left_of(east, north).
