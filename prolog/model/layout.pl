:- module(layout,
          [ world_layout/2,             % +World, -Layout
            room_spot/3,                % +Layout, +Room, -Spot
            next_spot/3                 % +Spot, +Direction, -Next
          ]).
:- use_module(compass, [direction_offset/2]).
:- use_module(table, [compass_point/3, world_list/3, world_value/3]).
:- use_module('../support/memo', [remember/4, remembered/3]).

/** <module> A place on a grid for every room

Both maps, the terminal's and the page's, are drawn from this. A spot is
xyz(East, South, Level). A world need not be flat: where two rooms claim one
spot, the later is pushed on in the direction that led to it.
*/

%!  world_layout(+World, -Layout) is det.
%
%   Layout covers the whole world, so no room moves as the player explores.

world_layout(World, Layout) :-
    world_value(World, hash, Hash),
    (   remembered(layouts, Hash, Layout)
    ->  true
    ;   trie_new(Layout),
        world_value(World, start, Start),
        put(Layout, Start, xyz(0, 0, 0)),
        spread([Start|Back], Back, World, Layout),
        remember(layouts, 16, Hash, Layout)
    ).

spread(Queue, Back0, World, Layout) :-
    (   Queue == Back0
    ->  true
    ;   Queue = [Room|Rest],
        room_spot(Layout, Room, Spot),
        world_list(World, neighbours(Room), Neighbours),
        place(Neighbours, World, Spot, Layout, Back0, Back),
        spread(Rest, Back, World, Layout)
    ).

place([], _, _, _) -->
    [].
place([Room-Direction|Neighbours], World, Spot, Layout) -->
    (   { room_spot(Layout, Room, _) }
    ->  []
    ;   { compass_point(World, Direction, Point),
          free_spot(Layout, Spot, Point, Free),
          put(Layout, Room, Free)
        },
        [Room]
    ),
    place(Neighbours, World, Spot, Layout).

free_spot(Layout, Spot, Direction, Free) :-
    next_spot(Spot, Direction, Next),
    (   trie_lookup(Layout, Next, _)
    ->  free_spot(Layout, Next, Direction, Free)
    ;   Free = Next
    ).

put(Layout, Room, Spot) :-
    trie_insert(Layout, Room, Spot),
    trie_insert(Layout, Spot, Room).

%!  room_spot(+Layout, +Room, -Spot) is semidet.
%
%   Room is drawn at Spot.

room_spot(Layout, Room, Spot) :-
    trie_lookup(Layout, Room, Found),
    Spot = Found.

%!  next_spot(+Spot, +Direction, -Next) is det.
%
%   Next is one step from Spot.

next_spot(xyz(X0, Y0, Z0), Direction, xyz(X, Y, Z)) :-
    direction_offset(Direction, xyz(DX, DY, DZ)),
    X is X0 + DX,
    Y is Y0 + DY,
    Z is Z0 + DZ.
