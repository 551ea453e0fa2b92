:- module(state,
          [ opening_state/2,            % +World, -State
            opening_puzzle/3,           % +World, +Chamber, -Puzzle
            lone_puzzle/1,              % +World
            item_place/4,               % +World, +State, +Item, -Place
            move_item/5,                % +World, +Item, +Place, +State0, -State
            carried/2,                  % +State, ?Item
            items_at/4,                 % +World, +State, +Place, -Items
            is_open/2,                  % +State, +Barrier
            set_barrier/4,              % +Barrier, +Position, +State0, -State
            open_exit/5,                % +World, +State, +Room, ?Direction, ?To
            is_lit/2,                   % +World, +State
            add_mark/3,                 % +Mark, +State0, -State
            change_health/4,            % +World, +Change, +State0, -State
            all_hold/2,                 % +Conditions, +State
            make_state/2,
            state_turn/2, set_turn_of_state/3,
            state_mover/2, set_mover_of_state/3,
            state_room/2, set_room_of_state/3,
            state_health/2, set_health_of_state/3,
            state_places/2, state_open/2, state_marks/2,
            state_warden/2, set_warden_of_state/3,
            state_inside/2, set_inside_of_state/3,
            state_puzzles/2, set_puzzles_of_state/3,
            state_ending/2, set_ending_of_state/3
          ]).
:- use_module(library(lists), [member/2, selectchk/3]).
:- use_module(library(ordsets), [ord_add_element/3, ord_del_element/3]).
:- use_module(library(record)).
:- use_module('../chambers/contract', [chamber_init/3]).
:- use_module(table,
              [settings_json/2, world_exit/5, world_list/3, world_value/3]).

/** <module> One position of a game

Pure. A state is a ground term, and equal positions are equal under ==/2:
every list in it is ordered. It holds only what differs from the world's
opening, so it stays small in a large world.

  | mover   | `player`; in mid-turn `warden`, or `held` if it may not step  |
  | places  | Item-Place for moved items: in(Room), carried, warden, nowhere |
  | open    | the doors and portcullises that can be passed                 |
  | marks   | what has happened: ritual_done, taken(Item), outcome(C, O)    |
  | warden  | warden(Room, Post, Waypoint, Stunned), or `none`              |
  | inside  | the chamber that the player is in, or `none`                  |
  | puzzles | Chamber-Puzzle for each one begun and not finished            |

Post and Waypoint count along the world's posts and patrol from 0.
*/

:- record state(turn=0, mover=player, room, health, places=[], open=[], marks=[],
                warden=none, inside=none, puzzles=[], ending=none).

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
    (   lone_puzzle(World)
    ->  opening_puzzle(World, puzzle, Puzzle),
        Visit = [inside(puzzle), puzzles([puzzle-Puzzle])]
    ;   Visit = []
    ),
    make_state([room(Room), health(Health), open(Open), warden(Warden)|Visit], State).

%!  lone_puzzle(+World) is semidet.
%
%   World is one chamber, played on its own.

lone_puzzle(World) :-
    world_value(World, lone, true).

%!  opening_puzzle(+World, +Chamber, -Puzzle) is semidet.
%
%   Puzzle is how Chamber is found on a first visit.

opening_puzzle(World, Chamber, Puzzle) :-
    world_value(World, puzzle(Chamber), Kind-Settings),
    settings_json(Settings, Spec),
    is_dict(Spec),
    chamber_init(Kind, Spec, Puzzle).

%!  item_place(+World, +State, +Item, -Place) is semidet.
%
%   Item is at Place. Fails if Item is not an item.

item_place(World, State, Item, Place) :-
    state_places(State, Places),
    (   memberchk(Item-Moved, Places)
    ->  Place = Moved
    ;   world_value(World, home(Item), Place)
    ).

%!  move_item(+World, +Item, +Place, +State0, -State) is det.
%
%   Put Item at Place. The world is told of a first taking only if one of its
%   conditions asks, which keeps the prover's states few.

move_item(World, Item, Place, State0, State) :-
    state_places(State0, Places0),
    (   selectchk(Item-_, Places0, Others)
    ->  true
    ;   Others = Places0
    ),
    (   world_value(World, home(Item), Place)
    ->  Places = Others
    ;   ord_add_element(Others, Item-Place, Places)
    ),
    set_places_of_state(Places, State0, State1),
    (   Place == carried,
        world_value(World, watched(taken(Item)), true)
    ->  add_mark(taken(Item), State1, State)
    ;   State = State1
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

%!  set_barrier(+Barrier, +Position, +State0, -State) is det.
%
%   Position is `open` or `shut`.

set_barrier(Barrier, Position, State0, State) :-
    state_open(State0, Open0),
    (   Position == open
    ->  ord_add_element(Open0, Barrier, Open)
    ;   ord_del_element(Open0, Barrier, Open)
    ),
    set_open_of_state(Open, State0, State).

%!  open_exit(+World, +State, +Room, ?Direction, ?To) is nondet.
%
%   Anyone in Room can now walk to To.

open_exit(World, State, Room, Direction, To) :-
    world_exit(World, Room, Direction, To, Barrier),
    is_open(State, Barrier).

%!  is_lit(+World, +State) is semidet.
%
%   The player can see: the room is not dark, or a light is in it.

is_lit(World, State) :-
    state_room(State, Room),
    (   world_value(World, dark(Room), true)
    ->  once(( member(Place, [carried, in(Room)]),
               items_at(World, State, Place, Items),
               member(Item, Items),
               world_value(World, light(Item), true)
             ))
    ;   true
    ).

%!  add_mark(+Mark, +State0, -State) is det.
%
%   Note for good that Mark has happened.

add_mark(Mark, State0, State) :-
    state_marks(State0, Marks0),
    ord_add_element(Marks0, Mark, Marks),
    set_marks_of_state(Marks, State0, State).

%!  change_health(+World, +Change:integer, +State0, -State) is det.
%
%   Health stays between 0 and what the player began with.

change_health(World, Change, State0, State) :-
    world_value(World, health, Full),
    state_health(State0, Health0),
    Health is max(0, min(Full, Health0 + Change)),
    set_health_of_state(Health, State0, State).

%!  all_hold(+Conditions:list, +State) is semidet.
%
%   Each of a world file's Conditions is true in State.

all_hold([], _).
all_hold([Condition|Conditions], State) :-
    holds(Condition, State),
    all_hold(Conditions, State).

holds(in(Room), State) :-
    state_room(State, Room).
holds(carrying(Item), State) :-
    carried(State, Item).
holds(open(Barrier), State) :-
    is_open(State, Barrier).
holds(taken(Item), State) :-
    marked(taken(Item), State).
holds(ritual_done, State) :-
    marked(ritual_done, State).
holds(outcome(Chamber, Outcome), State) :-
    marked(outcome(Chamber, Outcome), State).
holds(not(Condition), State) :-
    \+ holds(Condition, State).
holds(any(Conditions), State) :-
    once(( member(Condition, Conditions), holds(Condition, State) )).

marked(Mark, State) :-
    state_marks(State, Marks),
    memberchk(Mark, Marks).
