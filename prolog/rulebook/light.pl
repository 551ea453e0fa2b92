:- module(light,
          [ is_lit/2,                   % +World, +State
            with_light/5                % +World, +Before, +After, +Events0, -Events
          ]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../model/book').
:- use_module('../model/logic', [plain_condition/3, true_now/3]).
:- use_module('../model/state', [state_ending/2, state_room/2]).
:- use_module('../model/table', [world_member/3, world_value/3]).

/** <module> Dark rooms, and lights to carry into them
*/

book:fact(dark(room), 1).
book:fact(dark(room, some(condition)), many).
book:fact(light(item), 1).
book:fact(light(item, some(condition)), many).

book:form(topic, dark).

book:value(dark(Room), dark(Room), true).
book:value(light(Item), light(Item), true).
book:listed(light(Item), lights, Item).
book:listed(Fact, Key, Value) :-
    conditional(Fact, Always, Conditions),
    plain_condition(player, Conditions, Plain),
    member(Key-Value, [proviso(Always)-Plain, provisos-Always]).

book:implies(Fact, Always) :- conditional(Fact, Always, _).

conditional(dark(Room, Conditions), dark(Room), Conditions).
conditional(light(Item, Conditions), light(Item), Conditions).

book:doubt(prose(dark, _), World, unshown(["no room is dark"])) :-
    \+ ( world_member(World, all(room), Room), world_value(World, dark(Room), _) ).

% Rules

book:given(dark(Room), World) :- world_value(World, dark(Room), true).
book:given(light(Item), World) :- world_member(World, lights, Item).

book:condition(can_see(Room), warden, room(Room)).
book:condition(can_see(Room), player,
               any([ not([dark(Room), provided(dark(Room))]),
                     [ light(Item), provided(light(Item)),
                       any([carrying(Item), at(Item, Room), shelved(Item, Room), bagged(Item, Room)]) ]
                   ])).

%!  is_lit(+World, +State) is semidet.
%
%   The player can see.

is_lit(World, State) :-
    state_room(State, Room),
    (   world_value(World, dark(Room), true)
    ->  true_now(can_see(Room), World, State)
    ;   true
    ).

%!  with_light(+World, +Before, +After, +Events0:list, -Events:list) is det.
%
%   Events tell of a deed, and then of any light or darkness that it brought.

with_light(World, Before, After, Events0, Events) :-
    (   state_room(Before, Room),
        world_value(World, dark(Room), true),
        state_room(After, Room),
        state_ending(After, none),
        (   is_lit(World, Before)
        ->  \+ is_lit(World, After),
            Change = darkened
        ;   is_lit(World, After),
            Change = arrived(Room)
        )
    ->  append(Events0, [Change], Events)
    ;   Events = Events0
    ).

% Words

book:verb(light) --> [light], ( [] | [up] ).

% Prose

book:told(darkened, _, _) --> [plain-["Now you can see nothing."]].

book:trait(Item, World, State, note-["It lights any dark room that it is in."]) :-
    world_value(World, light(Item), true),
    true_now(provided(light(Item)), World, State).

book:refusal(too_dark, _, _) --> ["It is too dark to make anything out. You need a light."].
