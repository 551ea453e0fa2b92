:- module(masyu_picture,
          [ picture/3                   % +Focus, +Scene, -Text
          ]).
:- encoding(utf8).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2, numlist/3]).
:- use_module(library(ordsets), [ord_memberchk/2]).
:- use_module(board, [board_size/3, cells_line/3, neighbour/3]).
:- use_module(rules, [cell_links/3, cell_now/4, lines_links/2]).

/** <module> The wizard's circle, drawn in characters

A cell is three characters wide, with a fourth between it and the next.
*/

%!  picture(+Focus, +Scene, -Text) is det.
%
%   Text shows scene(Board, Casts, Plans, Lines-Marks, Here). Focus is `whole`
%   or around(Cell).

picture(Focus, scene(Board, Casts, Plans, Lines-Marks, Here), Text) :-
    board_size(Board, Height, Width),
    shown(Focus, Height, Width, Rows, Columns),
    lines_links(Lines, Links),
    Scene = scene(Board, Casts, Plans, Links-Marks, Here),
    maplist(column_label, Columns, Labels),
    findall(Parts, ( member(Row, Rows), row_parts(Scene, Columns, Row, Parts) ), Drawn),
    once(append(Body, [_BelowLastRow], Drawn)),
    maplist(joined, [['    '|Labels]|Body], Texts),
    atomic_list_concat(Texts, '\n', Text).

% After a move, a large board is cut to what fits a terminal. `look` shows it whole.
shown(whole, Height, Width, Rows, Columns) :-
    window(Height, Height, 0, Rows),
    window(Width, Width, 0, Columns).
shown(around(Row-Column), Height, Width, Rows, Columns) :-
    window(Height, 15, Row, Rows),
    window(Width, 19, Column, Columns).

window(Count, Room, Centre, Indices) :-
    First is max(0, min(Centre - Room // 2, Count - Room)),
    Last is min(Count, First + Room) - 1,
    numlist(First, Last, Indices).

column_label(Column, Label) :-
    format(atom(Label), '~t~d~2|~t~4|', [Column]).

row_parts(Scene, Columns, Row, [Label|Cells]) :-
    format(atom(Label), '~t~d~3| ', [Row]),
    maplist(cell_picture(Scene, Row), Columns, Cells).
row_parts(scene(_, _, _, Chalk, _), Columns, Row, ['    '|Gaps]) :-
    maplist(gap_picture(Chalk, Row), Columns, Gaps).

gap_picture(Links-Marks, Row, Column, Picture) :-
    (   marked(Marks, Row-Column, south)
    ->  Picture = ' ×  '
    ;   directions(Links, Row-Column, Directions),
        stroke(south, Directions, ' │  ', '    ', Picture)
    ).

marked(Marks, Cell, Direction) :-
    neighbour(Direction, Cell, Next),
    cells_line(Cell, Next, Line),
    ord_memberchk(Line, Marks).

cell_picture(Scene, Row, Column, Picture) :-
    Scene = scene(_, _, _, Links-Marks, Here),
    directions(Links, Row-Column, Directions),
    once(symbol(Scene, Row-Column, Directions, Symbol)),
    stroke(west, Directions, '─', ' ', West),
    stroke(east, Directions, '─', ' ', East),
    (   marked(Marks, Row-Column, east)
    ->  Gap = '×'
    ;   Gap = East
    ),
    (   Here == Row-Column
    ->  Parts = ['[', Symbol, ']', Gap]
    ;   Parts = [West, Symbol, East, Gap]
    ),
    atomic_list_concat(Parts, Picture).

directions(Links, Cell, Directions) :-
    cell_links(Links, Cell, Neighbours),
    findall(Direction,
            ( neighbour(Direction, Cell, Next), memberchk(Next, Neighbours) ),
            Directions).

stroke(Direction, Directions, Line, Blank, Picture) :-
    (   memberchk(Direction, Directions)
    ->  Picture = Line
    ;   Picture = Blank
    ).

symbol(scene(_, _, Plans, _, _), Cell, _, Symbol) :-
    memberchk(Cell-Spell, Plans),
    memberchk(Spell-Symbol, [fireball-f, freeze-i]).
symbol(scene(Board, Casts, _, _, _), Cell, _, Symbol) :-
    cell_now(Board, Casts, Cell, Content),
    memberchk(Content-Symbol, [fire-'F', ice-'I', neutral-'N', wizard-'W', wall-'#']).
symbol(scene(_, _, _, _, Here), Here, _, '@').
symbol(_, _, Directions, Symbol) :-
    joint(Directions, Symbol).

joint([], '·').
joint([_], '•').
joint([north, south], '│').
joint([east, west], '─').
joint([north, east], '└').
joint([north, west], '┘').
joint([east, south], '┌').
joint([south, west], '┐').
joint([_, _, _|_], '┼').

% The leading mark keeps the margin, which split_string/4 would trim as well.
joined(Parts, Text) :-
    atomic_list_concat(['|'|Parts], Padded),
    split_string(Padded, "", " ", [Trimmed]),
    sub_string(Trimmed, 1, _, 0, Text).
