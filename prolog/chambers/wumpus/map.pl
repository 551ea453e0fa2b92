:- module(wumpus_map,
          [ known_extent/4,             % +Briefing, +Trail, -Widths, -Heights
            map_text/4                  % +Briefing, +Now, +Trail, -Text
          ]).
:- encoding(utf8).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [append/2, member/2, numlist/3, reverse/2]).
:- use_module(cave, [ahead/3]).

/** <module> The explorer's own map, drawn from the briefing and the percepts

       ┌─────┬─────┬─────┐
     2 │  S  │  ?  │░░░░░│
       ├─────┼─────┼─────┤
     1 │     │ ►B  │  ?  │
       └─────┴─────┴─────┘
          1     2     3
*/

%!  known_extent(+Briefing, +Trail, -Widths, -Heights) is det.
%
%   Widths and Heights, each Least-Most, are the sizes that the cave may
%   have, given the cells trodden and the walls met in Trail.

known_extent(briefing(_, Widths0, Heights0, _), Trail, Widths, Heights) :-
    side(east, Trail, Widths0, Widths),
    side(north, Trail, Heights0, Heights).

side(Facing, Trail, Least0-Most0, Least-Most) :-
    aggregate_all(max(Reach), reached(Facing, Trail, Reach, _), Furthest),
    Least is max(Least0, Furthest),
    (   reached(Facing, Trail, Wall, percept(_, Facing, Senses)),
        memberchk(bump, Senses)
    ->  Most = Wall
    ;   Most = Most0
    ).

reached(east, Trail, X, percept(X-Y, Facing, Senses)) :-
    member(percept(X-Y, Facing, Senses), Trail).
reached(north, Trail, Y, percept(X-Y, Facing, Senses)) :-
    member(percept(X-Y, Facing, Senses), Trail).

%!  map_text(+Briefing, +Now, +Trail, -Text:string) is det.
%
%   Text draws the cave. Where a wall is not yet found, the drawing goes one
%   cell past the least size, and a note says so.

map_text(Briefing, Now, Trail, Text) :-
    known_extent(Briefing, Trail, Widths, Heights),
    drawn_range(Widths, Columns),
    drawn_range(Heights, Upward),
    reverse(Upward, Rows),
    maplist(row_line(Briefing, Now, Trail, Columns), Rows, RowLines),
    rule_line("┌", "┬", "┐", Columns, Top),
    rule_line("├", "┼", "┤", Columns, Between),
    rule_line("└", "┴", "┘", Columns, Bottom),
    format(string(Separator), "~n~s~n", [Between]),
    atomic_list_concat(RowLines, Separator, Body),
    maplist(column_label, Columns, Labels),
    atomic_list_concat([' '|Labels], Axis),
    findall(Note, open_side(Widths, Heights, Note), Notes),
    append([[Top, Body, Bottom, Axis], Notes], Lines),
    atomic_list_concat(Lines, '\n', Drawing),
    atom_string(Drawing, Text).

drawn_range(Least-Most, Numbers) :-
    Last is min(Least + 1, Most),
    numlist(1, Last, Numbers).

open_side(Narrowest-Widest, Lowest-Highest, Note) :-
    findall(Side,
            (   Narrowest < Widest, Side = east
            ;   Lowest < Highest, Side = north
            ),
            [First|Others]),
    atomic_list_concat([First|Others], ' or the ', Sides),
    format(string(Note), "   You have not yet found the ~w wall.", [Sides]).

rule_line(Left, Middle, Right, Columns, Line) :-
    length(Columns, Count),
    length(Dashes, Count),
    maplist(=("─────"), Dashes),
    atomic_list_concat(Dashes, Middle, Inner),
    format(string(Line), "   ~s~w~s", [Left, Inner, Right]).

column_label(X, Label) :-
    format(string(Label), "~t~d~6|", [X]).

row_line(Briefing, Now, Trail, Columns, Y, Line) :-
    findall(Text, ( member(X, Columns), cell_text(Briefing, Now, Trail, X-Y, Text) ), Texts),
    atomic_list_concat(Texts, '│', Inner),
    format(string(Line), "~t~d~2| │~w│", [Y, Inner]).

cell_text(Briefing, Now, Trail, Cell, Text) :-
    (   memberchk(percept(Cell, _, Senses), [Now|Trail])
    ->  findall(Mark, mark(Briefing, Now, Cell, Senses, Mark), Marks),
        atomic_list_concat(Marks, Word),
        format(string(Text), "~t~w~t~5|", [Word])
    ;   ahead(Cell, _, Neighbour),
        memberchk(percept(Neighbour, _, _), Trail)
    ->  Text = "  ?  "
    ;   Text = "░░░░░"
    ).

mark(briefing(Rules, _, _, _), percept(Cell, Facing, _), Cell, _, Mark) :-
    (   Rules == simple
    ->  Mark = '@'
    ;   pointer(Facing, Mark)
    ).
mark(_, percept(_, _, SensesNow), _, Senses, Mark) :-
    sense_mark(Sense, Mark),
    memberchk(Sense, Senses),
    \+ ( Sense == glitter, memberchk(gold, SensesNow) ).

pointer(north, '▲').
pointer(east, '►').
pointer(south, '▼').
pointer(west, '◄').

sense_mark(pit, 'P').
sense_mark(breeze, 'B').
sense_mark(stench, 'S').
sense_mark(glitter, 'G').
