:- module(map,
          [ drawn_map/2                 % +Session, -Drawing
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [member/2]).
:- use_module(record).
:- use_module(timeline, [visited/2]).
:- use_module('../model/compass', [direction_offset/2]).
:- use_module('../model/layout', [next_spot/3, room_spot/3, world_layout/2]).
:- use_module('../model/state', [is_open/2, state_room/2, warden_room/2]).
:- use_module('../model/table', [compass_point/3, world_exit/5, world_value/3]).
:- use_module('../language/view', [warden_sensed/3]).
:- use_module('../rulebook/landmarks', [landmark/4]).

/** <module> The explored rooms, drawn in text

    [Entrance Hall]--[@Guard Post]------?
                           |
                           ?

The drawing is a heap of marks, at(Row, Column)-Layer-Char, where a lower
layer covers a higher one.
*/

% Five columns of rooms fit in 80 characters only if long names are cut.
columns(5).
rows(9).
pitch(16).

%!  drawn_map(+Session, -Drawing:string) is det.
%
%   Drawing shows the rooms near the player that are on the same level.

drawn_map(Session, Drawing) :-
    session_world(Session, World),
    session_state(Session, State),
    session_timeline(Session, Timeline),
    world_layout(World, Layout),
    state_room(State, Here),
    room_spot(Layout, Here, Centre),
    Centre = xyz(_, _, Level),
    findall(Spot-Room,
            ( visited(Timeline, Room), room_spot(Layout, Room, Spot), Spot = xyz(_, _, Level) ),
            Unordered),
    sort(Unordered, OnLevel),
    window(OnLevel, Centre, Window),
    Chart = chart(Session, Layout, Window),
    findall(Mark,
            (   shown(Chart, OnLevel, Spot, Room), mark(Chart, Spot, Room, Mark)
            ;   told_of(Chart, Room, Spot, _), in_window(Chart, Spot),
                label_mark(Chart, Spot, Room, Mark)
            ),
            Marks),
    picture(Marks, Picture),
    findall(Note,
            (   world_value(World, listener, _), world_value(World, covers, _),
                Note = "   { } hiding place"
            ;   shown(Chart, OnLevel, Spot, Room), note(Chart, Spot, Room, Note)
            ;   told_of(Chart, _, Spot, Words), bearing_note(Centre, Spot, Words, Note)
            ),
            Notes),
    (   world_value(World, warden, _)
    ->  world_value(World, name(warden), Name),
        atomics_to_string(["! ", Name, "   "], Foe)
    ;   Foe = ""
    ),
    atomics_to_string([Picture, "\n\n@ you   ", Foe, "? unexplored   # shut   + open"|Notes],
                      Drawing).

% Centred on the player, but slid over so as not to waste room on blank rock.
window(Rooms, xyz(X, Y, Level), window(Left, Right, Top, Bottom, Level)) :-
    columns(Columns),
    rows(Rows),
    span(1, Rooms, X, Columns, Left, Right),
    span(2, Rooms, Y, Rows, Top, Bottom).

span(Axis, Rooms, Centre, Size, Low, High) :-
    aggregate_all(min(At)-max(At), ( member(Spot-_, Rooms), arg(Axis, Spot, At) ), Least-Most),
    Low is max(Least - 1, min(Centre - Size // 2, Most + 2 - Size)),
    High is Low + Size - 1.

shown(Chart, Rooms, Spot, Room) :-
    member(Spot-Room, Rooms),
    in_window(Chart, Spot).

in_window(chart(_, _, window(Left, Right, Top, Bottom, Level)), xyz(X, Y, Level)) :-
    between(Left, Right, X),
    between(Top, Bottom, Y).

mark(Chart, Spot, Room, Mark) :-
    label_mark(Chart, Spot, Room, Mark).
mark(Chart, Spot, Room, Mark) :-
    passage(Chart, Spot, Room, Direction, To, Barrier, drawn(Next)),
    (   label_mark(Chart, Next, To, Mark)
    ;   passage_mark(Chart, Spot, Direction, Barrier, Mark)
    ).

passage(Chart, Spot, Room, Direction, To, Barrier, How) :-
    Chart = chart(Session, Layout, _),
    session_world(Session, World),
    world_exit(World, Room, Direction, To, Barrier),
    compass_point(World, Direction, Point),
    next_spot(Spot, Point, Next),
    (   room_spot(Layout, To, Next),
        in_window(Chart, Next)
    ->  How = drawn(Next)
    ;   How = noted
    ).

centre(xyz(X, Y, _), Row, Column) :-
    pitch(Pitch),
    Row is 2 * Y,
    Column is Pitch * X.

label_mark(chart(Session, _, _), Spot, Room, at(Row, Column)-0-Char) :-
    label(Session, Room, Label),
    centre(Spot, Row, Middle),
    string_length(Label, Length),
    sub_atom(Label, Offset, 1, _, Char),
    Column is Middle - Length // 2 + Offset.

label(Session, Room, Label) :-
    session_world(Session, World),
    session_state(Session, State),
    session_timeline(Session, Timeline),
    ( state_room(State, Room) -> Player = "@" ; Player = "" ),
    ( warden_room(State, Room), \+ warden_sensed(World, State, far) -> Foe = "!" ; Foe = "" ),
    (   visited(Timeline, Room)
    ->  world_value(World, name(Room), Name),
        atomics_to_string([Player, Foe, Name], Whole),
        pitch(Pitch),
        string_length(Whole, Length),
        (   Length =< Pitch - 3
        ->  Inside = Whole
        ;   Kept is Pitch - 4,
            sub_string(Whole, 0, Kept, _, Start),
            string_concat(Start, ".", Inside)
        ),
        (   world_value(World, listener, _), world_value(World, cover(Room), _)
        ->  atomics_to_string(["{", Inside, "}"], Label)
        ;   atomics_to_string(["[", Inside, "]"], Label)
        )
    ;   landmark(World, State, Room, Words)
    ->  ( sub_string(Words, 0, 12, _, Short) -> true ; Short = Words ),
        atomics_to_string([" ", Foe, Short, " "], Label)
    ;   atomics_to_string([" ", Foe, "? "], Label)
    ).

passage_mark(chart(Session, _, _), Spot, Direction, Barrier, at(Row, Column)-Layer-Char) :-
    session_world(Session, World),
    compass_point(World, Direction, Point),
    direction_offset(Point, xyz(DX, DY, _)),
    centre(Spot, Row0, Column0),
    pitch(Pitch),
    Row is Row0 + DY,
    (   Barrier \== none,
        session_state(Session, State),
        ( is_open(State, Barrier) -> Char = + ; Char = # ),
        Layer = 1,
        Column is Column0 + DX * Pitch // 2
    ;   Layer = 2,
        ( DY =:= 0 -> between(1, Pitch, Along) ; Along is Pitch // 2 ),
        Column is Column0 + DX * Along,
        stroke(DX, DY, Char)
    ).

stroke(DX, DY, Char) :-
    (   DY =:= 0
    ->  Char = (-)
    ;   DX =:= 0
    ->  Char = '|'
    ;   DX =:= DY
    ->  Char = (\)
    ;   Char = (/)
    ).

note(Chart, Spot, Room, Note) :-
    passage(Chart, Spot, Room, Direction, To, _, noted),
    Chart = chart(Session, _, _),
    session_world(Session, World),
    session_timeline(Session, Timeline),
    world_value(World, name(Room), Name),
    ( visited(Timeline, To) -> world_value(World, name(To), Beyond) ; Beyond = "?" ),
    atomics_to_string(["\n", Name, ": ", Direction, " to ", Beyond], Note).

told_of(chart(Session, Layout, _), Room, Spot, Words) :-
    session_world(Session, World),
    session_state(Session, State),
    landmark(World, State, Room, Words),
    room_spot(Layout, Room, Spot).

bearing_note(Centre, Spot, Words, Note) :-
    findall(Leg,
            ( member(Axis-Less-More, [2-north-south, 1-west-east, 3-down-up]),
              arg(Axis, Centre, From),
              arg(Axis, Spot, To),
              Rooms is abs(To - From),
              Rooms > 0,
              ( To < From -> Way = Less ; Way = More ),
              atomic_list_concat([Rooms, Way], ' ', Leg)
            ),
            Legs),
    ( Legs == [] -> Bearing = here ; atomic_list_concat(Legs, ', ', Bearing) ),
    atomics_to_string(["\n", Words, ": ", Bearing], Note).

picture(Marks, Picture) :-
    msort(Marks, Sorted),
    Sorted = [at(Top, _)-_-_|_],
    aggregate_all(min(Column), member(at(_, Column)-_-_, Sorted), Left),
    foldl(ink(Left), Sorted, at(Top, Left)-Pieces, _-[]),
    atomics_to_string(Pieces, Picture).

ink(Left, at(Row, Column)-_-Char, Pen0-Pieces, Pen-Rest) :-
    Pen0 = at(PenRow, PenColumn),
    (   at(Row, Column) @< Pen0
    ->  Pen-Pieces = Pen0-Rest
    ;   Breaks is Row - PenRow,
        ( Breaks =:= 0 -> Blanks is Column - PenColumn ; Blanks is Column - Left ),
        format(string(Gap), "~*c~*c", [Breaks, 0'\n, Blanks, 32]),
        Pieces = [Gap, Char|Rest],
        Next is Column + 1,
        Pen = at(Row, Next)
    ).
