:- module(masyu_board,
          [ spec_board/2,               % +Spec, -Board
            board_size/3,               % +Board, -Height, -Width
            board_rows/2,               % +Board, -Rows
            board_full/2,               % +Board, -Full
            board_cell/3,               % +Board, ?Cell, -Content
            board_start/2,              % +Board, -Cell
            stone/1,                    % ?Content
            neighbour/3,                % ?Direction, +Cell, ?Next
            cells_line/3                % +Cell, +Next, -Line
          ]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [nth0/3]).

/** <module> The floor of a wizard's circle

A cell is Row-Column, from 0-0 at the top left. Its content is `fire`, `ice`,
`neutral`, `wizard`, `wall` or `floor`. A line joins two neighbouring cells.
*/

longest_side(200).

letter_content('F', fire).
letter_content('I', ice).
letter_content('N', neutral).
letter_content('W', wizard).
letter_content('#', wall).
letter_content('.', floor).
letter_content(' ', floor).

%!  spec_board(+Spec:dict, -Board) is det.
%
%   Board is what the keys `rows` and `full` of Spec describe.
%
%   @throws echoes_error(input, Message) if they describe no board.

spec_board(Spec, Board) :-
    (   get_dict(rows, Spec, Texts),
        Texts = [_|_],
        is_list(Texts),
        maplist(string, Texts)
    ->  maplist(string_upper, Texts, Rows)
    ;   bad_board("it needs rows, a list of text such as [\"W.I.\", \"....\"]", [])
    ),
    (   get_dict(full, Spec, Full)
    ->  true
    ;   Full = false
    ),
    Grid =.. [rows|Rows],
    Board = board(Grid, Full),
    (   flaw(Board, Format, Arguments)
    ->  bad_board(Format, Arguments)
    ;   true
    ).

flaw(board(_, Full), "full must be true or false", []) :-
    \+ memberchk(Full, [true, false]).
flaw(Board, "it is larger than the limit of ~d by ~d", [Limit, Limit]) :-
    board_size(Board, Height, Width),
    longest_side(Limit),
    max(Height, Width) > Limit.
flaw(Board, "row ~d has ~d cells, but row 0 has ~d", [Row, Length, Width]) :-
    board_size(Board, _, Width),
    board_rows(Board, Rows),
    nth0(Row, Rows, Text),
    string_length(Text, Length),
    Length =\= Width.
flaw(Board, "'~w' at (~d,~d) is none of F I N W # and .", [Letter, Row, Column]) :-
    cell_letter(Board, Row-Column, Letter),
    \+ letter_content(Letter, _).
flaw(Board, "a second wizard stands at (~d,~d)", [Row, Column]) :-
    findall(Cell, board_cell(Board, Cell, wizard), [_, Row-Column|_]).
flaw(Board, "it has no floor", []) :-
    \+ board_start(Board, _).

bad_board(Format, Arguments) :-
    format(string(Cause), Format, Arguments),
    string_concat("This is no Masyu board: ", Cause, Message),
    throw(echoes_error(input, Message)).

%!  board_size(+Board, -Height, -Width) is det.

board_size(board(Grid, _), Height, Width) :-
    functor(Grid, _, Height),
    arg(1, Grid, Top),
    string_length(Top, Width).

%!  board_rows(+Board, -Rows:list(string)) is det.

board_rows(board(Grid, _), Rows) :-
    Grid =.. [_|Rows].

%!  board_full(+Board, -Full:boolean) is det.
%
%   Full is `true` if the circle must visit every cell that is no wall.

board_full(board(_, Full), Full).

%!  board_cell(+Board, +Cell, -Content) is semidet.
%!  board_cell(+Board, -Cell, -Content) is nondet.
%
%   Cell is on Board and holds Content before any spell. Cells come row by row.

board_cell(Board, Cell, Content) :-
    cell_letter(Board, Cell, Letter),
    letter_content(Letter, Found),
    Content = Found.

cell_letter(Board, Row-Column, Letter) :-
    board_size(Board, Height, Width),
    LastRow is Height - 1,
    LastColumn is Width - 1,
    between(0, LastRow, Row),
    Board = board(Grid, _),
    succ(Row, Index),
    arg(Index, Grid, Text),
    between(0, LastColumn, Column),
    sub_atom(Text, Column, 1, _, Letter).

%!  board_start(+Board, -Cell) is semidet.
%
%   The walk starts at the W. Without one it starts on the first stone, which
%   every circle passes, and without stones on the first floor.

board_start(Board, Cell) :-
    (   board_cell(Board, Cell, wizard)
    ->  true
    ;   board_cell(Board, Cell, Content),
        stone(Content)
    ->  true
    ;   once(board_cell(Board, Cell, floor))
    ).

%!  stone(?Content) is nondet.

stone(fire).
stone(ice).
stone(neutral).

%!  neighbour(?Direction, +Cell, ?Next) is nondet.
%
%   Next lies one step from Cell, on the board or off it.

neighbour(Direction, Row0-Column0, Row-Column) :-
    offset(Direction, Down, Right),
    Row is Row0 + Down,
    Column is Column0 + Right.

offset(north, -1, 0).
offset(east, 0, 1).
offset(south, 1, 0).
offset(west, 0, -1).

%!  cells_line(+Cell, +Next, -Line) is det.
%
%   Line joins the two cells, and is the same term from either end.

cells_line(Cell, Next, line(First, Second)) :-
    msort([Cell, Next], [First, Second]).
