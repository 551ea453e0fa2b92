:- module(state,
          [ opening_state/2,            % +World, -State
            lone_puzzle/1,              % +World
            value/4,                    % +Variable, +World, +State, ?Value
            put/5,                      % +Variable, +Value, +World, +State0, -State
            bounded/4,                  % +Variable, +World, +Sum, -Number
            item_place/4,               % +World, +State, +Item, -Place
            carried/2,                  % +State, ?Item
            items_at/4,                 % +World, +State, +Place, -Items
            is_open/2,                  % +State, +Barrier
            open_exit/5,                % +World, +State, +Room, ?Direction, ?To
            warden_room/2,              % +State, -Room
            is_with_warden/1,           % +State
            warden_stunned/1,           % +State
            bearing/4,                  % +World, +State, +Room, -Bearing
            make_state/2,
            state_turn/2, set_turn_of_state/3,
            state_mover/2, set_mover_of_state/3,
            state_room/2, set_room_of_state/3,
            state_health/2, set_health_of_state/3,
            state_places/2, state_open/2, state_marks/2,
            state_warden/2, set_warden_of_state/3,
            state_inside/2, set_inside_of_state/3,
            state_puzzles/2, set_puzzles_of_state/3,
            state_ending/2, set_ending_of_state/3,
            state_wits/2, set_wits_of_state/3, set_marks_of_state/3
          ]).
:- use_module(library(lists), [member/2, selectchk/3]).
:- use_module(library(ordsets), [ord_add_element/3, ord_del_element/3]).
:- use_module(library(record)).
:- use_module(book, []).
:- use_module(table, [world_exit/5, world_list/3, world_value/3]).
:- use_module(wits, [make_wits/2]).
:- use_module('../support/inlining', [inline/1]).

/** <module> One position of a game

Pure. The rules see a state as these variables. A mechanic that needs to
remember something uses a mark or a counter, so saves and undo already hold it.

  | room(player), room(warden) | a room                                         |
  | place(Item)                | in(Room or holder), carried, warden or nowhere |
  | open(Barrier), mark(Term)  | true or false                                  |
  | counter(Name), health      | from 0 to what the world allows                |
  | turn, stun                 | the turns played, and those the Warden misses  |
  | inside, ending             | a chamber and an ending, or `none`             |

A state is a ground term, and equal positions are equal under ==/2: every list
in it is ordered. Its places and marks hold only what differs from the world's
opening, so it stays small in a large world. Its other fields:

  | mover   | `player`; in mid-turn `warden`, or `held` if it may not step         |
  | warden  | warden(Room, Post, Waypoint, Stun) or `none`; stops count from 0     |
  | puzzles | Chamber-Puzzle for each one begun and not finished                   |
  | wits    | a listening Warden's, as wits.pl has them, or `none`                 |
*/

:- record state(turn=0, mover=player, room, health, places=[], open=[], marks=[],
                warden=none, inside=none, puzzles=[], ending=none, wits=none).
:- inline(record(state)).

%!  opening_state(+World, -State) is det.
%
%   State is where a game in World begins.

opening_state(World, State) :-
    world_value(World, start, Room),
    world_value(World, health, Health),
    world_list(World, open, Barriers),
    sort(Barriers, Open),
    (   world_value(World, warden, warden(Lair, _))
    ->  Warden = warden(Lair, 0, 0, 0)
    ;   Warden = none
    ),
    (   world_value(World, lone, Puzzle)
    ->  Visit = [inside(puzzle), puzzles([puzzle-Puzzle])]
    ;   Visit = []
    ),
    (   world_value(World, listener, _)
    ->  make_wits([belief([Room-1]), known(known([], Open, []))], Wits)
    ;   Wits = none
    ),
    world_list(World, carried_at_first, Carried),
    sort(Carried, Places),
    make_state([ room(Room), health(Health), places(Places), open(Open), warden(Warden), wits(Wits)
               | Visit
               ],
               State).

%!  lone_puzzle(+World) is semidet.
%
%   World is one chamber, played on its own.

lone_puzzle(World) :-
    world_value(World, lone, _).

%!  value(+Variable, +World, +State, ?Value) is nondet.
%
%   Variable has Value. It is ground, or else is place(Item) with a ground Value.

value(room(Actor), _, State, Room) :-
    ( Actor == player -> state_room(State, Room) ; warden_room(State, Room) ).
value(place(Item), World, State, Place) :-
    (   var(Item)
    ->  items_at(World, State, Place, Items),
        member(Item, Items)
    ;   item_place(World, State, Item, Place)
    ).
value(open(Barrier), _, State, Truth) :-
    ( is_open(State, Barrier) -> Truth = true ; Truth = false ).
value(mark(Mark), World, State, Truth) :-
    state_marks(State, Marks),
    (   (   world_value(World, opening(mark(Mark)), true)
        ->  \+ memberchk(not(Mark), Marks)
        ;   memberchk(Mark, Marks)
        )
    ->  Truth = true
    ;   Truth = false
    ).
value(counter(Name), World, State, Number) :-
    state_marks(State, Marks),
    (   memberchk(count(Name, Changed), Marks)
    ->  Number = Changed
    ;   world_value(World, opening(counter(Name)), Number)
    ).
value(health, _, State, Health) :- state_health(State, Health).
value(turn, _, State, Turn) :- state_turn(State, Turn).
value(stun, _, State, Turns) :- state_warden(State, warden(_, _, _, Turns)).
value(inside, _, State, Chamber) :- state_inside(State, Chamber).
value(ending, _, State, Ending) :- state_ending(State, Ending).

%!  put(+Variable, +Value, +World, +State0, -State) is det.
%
%   State is State0, but that Variable has Value.

put(room(Actor), Room, _, State0, State) :-
    (   Actor == player
    ->  set_room_of_state(Room, State0, State)
    ;   state_warden(State0, warden(_, Post, Waypoint, Stun)),
        set_warden_of_state(warden(Room, Post, Waypoint, Stun), State0, State)
    ).
put(place(Item), Place, World, State0, State) :-
    state_places(State0, Places0),
    without(Item-_, Places0, Others),
    (   world_value(World, home(Item), Place)
    ->  Places = Others
    ;   ord_add_element(Others, Item-Place, Places)
    ),
    set_places_of_state(Places, State0, State).
put(open(Barrier), Truth, _, State0, State) :-
    state_open(State0, Open0),
    (   Truth == true
    ->  ord_add_element(Open0, Barrier, Open)
    ;   ord_del_element(Open0, Barrier, Open)
    ),
    set_open_of_state(Open, State0, State).
put(mark(Mark), Truth, World, State0, State) :-
    (   book:forgettable(Mark),
        \+ world_value(World, watched(Mark), true)
    ->  State = State0
    ;   world_value(World, opening(mark(Mark)), true)
    ->  note(not(Mark), not(Mark), Truth-true, State0, State)
    ;   note(Mark, Mark, Truth-false, State0, State)
    ).
put(counter(Name), Number, World, State0, State) :-
    world_value(World, opening(counter(Name)), Opening),
    note(count(Name, _), count(Name, Number), Number-Opening, State0, State).
put(health, Health, _, State0, State) :-
    set_health_of_state(Health, State0, State).
put(stun, Turns, _, State0, State) :-
    state_warden(State0, warden(Room, Post, Waypoint, _)),
    set_warden_of_state(warden(Room, Post, Waypoint, Turns), State0, State).
put(inside, Chamber, _, State0, State) :-
    set_inside_of_state(Chamber, State0, State).
put(ending, Ending, _, State0, State) :-
    set_ending_of_state(Ending, State0, State).

note(Old, New, Value-Opening, State0, State) :-
    state_marks(State0, Marks0),
    without(Old, Marks0, Others),
    ( Value == Opening -> Marks = Others ; ord_add_element(Others, New, Marks) ),
    set_marks_of_state(Marks, State0, State).

without(Element, List, Rest) :-
    ( selectchk(Element, List, Others) -> Rest = Others ; Rest = List ).

%!  bounded(+Variable, +World, +Sum, -Number:integer) is det.
%
%   Number is as near to Sum as Variable may be.

bounded(Variable, World, Sum, Number) :-
    (   ( Variable == health -> Key = health ; Key = most(Variable) ),
        world_value(World, Key, Most)
    ->  Number is max(0, min(Most, Sum))
    ;   Number is max(0, Sum)
    ).

%!  item_place(+World, +State, +Item, -Place) is semidet.
%
%   Item is at Place. Fails if Item is not an item.

item_place(World, State, Item, Place) :-
    state_places(State, Places),
    (   memberchk(Item-Moved, Places)
    ->  Place = Moved
    ;   world_value(World, home(Item), Place)
    ).

%!  carried(+State, ?Item) is nondet.
%
%   The player carries Item.

carried(State, Item) :-
    state_places(State, Places),
    (   nonvar(Item)
    ->  memberchk(Item-carried, Places)
    ;   member(Item-carried, Places)
    ).

%!  items_at(+World, +State, +Place, -Items:list) is det.
%
%   Items are at Place, which is in(Room), `carried` or `warden`.

items_at(World, State, Place, Items) :-
    state_places(State, Places),
    moved_to(Places, Place, Moved),
    (   Place = in(Room),
        world_value(World, items(Room), AtFirst)
    ->  unmoved(AtFirst, Places, Moved, Items)
    ;   Items = Moved
    ).

moved_to([], _, []).
moved_to([Item-At|Places], Place, Items) :-
    (   At == Place
    ->  Items = [Item|Rest]
    ;   Items = Rest
    ),
    moved_to(Places, Place, Rest).

unmoved([], _, Items, Items).
unmoved([Item|AtFirst], Places, Tail, Items) :-
    (   memberchk(Item-_, Places)
    ->  Items = Rest
    ;   Items = [Item|Rest]
    ),
    unmoved(AtFirst, Places, Tail, Rest).

%!  is_open(+State, +Barrier) is semidet.
%
%   Barrier can be passed. The barrier of a plain passage is `none`.

is_open(State, Barrier) :-
    (   Barrier == none
    ->  true
    ;   state_open(State, Open),
        memberchk(Barrier, Open)
    ).

%!  open_exit(+World, +State, +Room, ?Direction, ?To) is nondet.
%
%   Nothing bars the passage from Room to To.

open_exit(World, State, Room, Direction, To) :-
    world_exit(World, Room, Direction, To, Barrier),
    is_open(State, Barrier).

%!  warden_room(+State, -Room) is semidet.
%
%   The Warden is in Room. Fails in a world without one.

warden_room(State, Room) :-
    state_warden(State, warden(Room, _, _, _)).

%!  is_with_warden(+State) is semidet.
%
%   The player and the Warden are in one room.

is_with_warden(State) :-
    state_room(State, Room),
    warden_room(State, Room).

%!  warden_stunned(+State) is semidet.
%
%   The Warden will neither step nor strike this turn.

warden_stunned(State) :-
    state_warden(State, warden(_, _, _, Turns)),
    Turns > 0.

%!  bearing(+World, +State, +Room, -Bearing) is det.
%
%   From where the player stands, Room is `here`, near(Direction) or `far`.
%   Sound passes locked doors, and one-way passages both ways.

bearing(World, State, Room, Bearing) :-
    state_room(State, Here),
    (   Room == Here
    ->  Bearing = here
    ;   world_value(World, neighbours(Here), Neighbours),
        memberchk(Room-Direction, Neighbours)
    ->  Bearing = near(Direction)
    ;   Bearing = far
    ).
