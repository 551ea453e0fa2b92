:- module(noise,
          [ command_noise/4,            % +World, +State, +Command, -Noise
            earshot/5,                  % +World, +State, +Room, +Loudness, -Reached
            walking_loudness/1,         % -Loudness
            warden_heard/4,             % +World, +State, -Distance, -Direction
            way_toward_warden/3         % +World, +State, -Direction
          ]).
:- use_module('../model/book').
:- use_module('../model/ripples', [ripple/4]).
:- use_module('../model/state', [is_open/2, item_place/4, state_room/2, warden_room/2]).
:- use_module('../model/table', [is_a/3, world_exit/5, world_member/3, world_value/3]).

/** <module> How loud each deed is, and how far sound goes

Loudness is the number of rooms that a sound carries along open ways.
*/

book:fact(loud(room, count), 1).
book:fact(noise(head, amount), 1).

book:value(loud(Room, More), loud(Room), More).
book:value(noise(Head, Loudness), noise(Name), Loudness) :- functor(Head, Name, _).

%!  walking_loudness(-Loudness) is det.
%
%   Steps carry so far, the Warden's as well as the player's.

walking_loudness(2).

muffling(2).                            % of a shut door, in rooms

%!  command_noise(+World, +State, +Command, -Noise) is det.
%
%   Command, if it is allowed in State, makes noise(Sound, Room, Loudness).

command_noise(World, State, Command, noise(Sound, Room, Loudness)) :-
    state_room(State, Here),
    (   aimed(Command, Direction),
        world_exit(World, Here, Direction, There, _)
    ->  Room = There
    ;   Room = Here
    ),
    ( world_value(World, loud(Room), Floor) -> true ; Floor = 0 ),
    once(sound(Command, World-State, Floor, Sound, Usual)),
    ( Command = own(Head) -> true ; Head = Command ),
    functor(Head, Name, _),
    ( world_value(World, noise(Name), Stated) -> Loudness = Stated ; Loudness is Usual ).

aimed(go(Direction), Direction).
aimed(sneak(Direction), Direction).
aimed(throw(_, Direction), Direction).

sound(go(_),          _, Floor, steps,         Walking + Floor) :- walking_loudness(Walking).
sound(sneak(_),       _, Floor, steps,         Floor // 2).
sound(throw(Item, _), _, _,     clatter(Item), 5).
sound(pull(_),        _, _,     lever,         7).
sound(attack,         _, _,     din,           7).
sound(take(Item), World-State, _, treasure, 6) :-
    world_value(World, treasure(Item), _),
    item_place(World, State, Item, Home),
    world_value(World, home(Item), Home).
sound(Command, _, _, door, Loudness) :-
    memberchk(Command-Loudness, [open(_)-1, close(_)-1, unlock(_)-2, lock(_)-2]).
sound(Command, _, _, din, Loudness) :-
    ( memberchk(Command, [wait, hide, take(_)]) -> Loudness = 0 ; Loudness = 1 ).

%!  earshot(+World, +State, +Room, +Loudness, -Reached:list) is det.
%
%   A sound of this Loudness goes between Room and each of Reached, which are as
%   ripple/4 gives them. It passes one-way passages both ways.

earshot(World, State, Room, Loudness, Reached) :-
    ripple(carries(World, State), Room, Loudness, Reached).

carries(World, State, Room, Direction, Next, Cost) :-
    next_door(World, Room, Direction, Next, _),
    (   world_value(World, between(Room, Next), Barrier),
        \+ is_open(State, Barrier),
        is_a(World, door, Barrier)
    ->  muffling(More),
        Cost is 1 + More
    ;   Cost = 1
    ).

next_door(World, Room, Direction, Next, 1) :-
    world_member(World, neighbours(Room), Next-Direction).

%!  warden_heard(+World, +State, -Distance, -Direction) is semidet.
%
%   The player hears the Warden. No door muffles it, so it never comes unwarned.

warden_heard(World, State, Distance, Direction) :-
    state_room(State, Room),
    warden_room(State, There),
    walking_loudness(Loudness),
    ripple(next_door(World), Room, Loudness, Reached),
    memberchk(at(There, Distance, Direction), Reached).

%!  way_toward_warden(+World, +State, -Direction) is nondet.
%
%   The room in Direction is next to the Warden's. On a loop, two ways may be.

way_toward_warden(World, State, Direction) :-
    state_room(State, Room),
    warden_room(State, There),
    next_door(World, Room, Direction, Between, _),
    once(next_door(World, Between, _, There, _)).
