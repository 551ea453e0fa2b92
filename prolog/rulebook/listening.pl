:- module(listening, []).
:- use_module(library(lists), [member/2]).
:- use_module('../model/book').
:- use_module('../model/routes', [route/4]).
:- use_module('../model/state', [bearing/4, state_room/2]).
:- use_module('../model/table', [is_a/3, world_exit/5, world_member/3, world_value/3]).

/** <module> What a listening Warden can do that the classic one cannot

listener/ holds what it senses, believes and wants.
*/

book:fact(listener(count), 0).
book:fact(treasure(item), 1).

book:value(listener(Think), listener, Think).
book:value(treasure(Item), treasure(Item), true).
book:listed(treasure(Item), treasures, Item).

book:fault(listener(_), World, missing(warden(crypt, 50), ["this needs a Warden: add"])) :-
    \+ world_value(World, warden, _).

% Rules

book:given(key(Item), World) :-         % it carries treasures as it does keys
    world_value(World, listener, _),
    world_member(World, treasures, Item),
    \+ world_value(World, warded(Item), true).
book:given(belongs(Item, Room), World) :-
    world_member(World, treasures, Item),
    world_value(World, home(Item), in(Room)).
% It drops only a portcullis that there is a way round, so it never walls the player in.
book:given(bypassed(Gate), World) :-
    is_a(World, portcullis, Gate),
    world_value(World, sides(Gate), [Near, Far]),
    forall(member(From-To, [Near-Far, Far-Near]), route(free_way(World), From, To, _)).

free_way(World, Room, Direction, To) :-
    world_exit(World, Room, Direction, To, Barrier),
    ( Barrier == none -> true ; world_value(World, swings(Barrier), _) ).

book:condition(shut(Barrier), _, open(Barrier) = false).
book:condition(looked(Room), _, mark(seen_by(warden, Room)) = true).
book:condition(searched(Room), _, mark(searched_by(warden, Room)) = true).

book:action(look(Room), [warden],
            [uses(listener), in(Room)],
            [mark(seen_by(warden, Room)) := true], none).
book:action(search(Room), [warden],
            [uses(listener), in(Room), cover(Room)],
            [mark(searched_by(warden, Room)) := true], none).
book:action(close_door(Door, From, To), [warden],
            [ uses(listener), uses(swing_doors),
              in(From), swings(Door), spans(Door, From, To), open(Door) ],
            [shut(Door)], none).
book:action(lower(Lever, Gate, Room), [warden],
            [uses(listener), in(Room), works(Lever, Gate, Room), bypassed(Gate), open(Gate)],
            [shut(Gate)], none).
book:action(put_back(Item, Room), [warden],
            [uses(listener), in(Room), belongs(Item, Room), carrying(Item)],
            [put(Item, Room)], none).

book:predicate(listener:cover(room), cover(_)).
book:predicate(listener:bypassed(barrier), bypassed(_)).
book:predicate(listener:belongs(key, room), belongs(_, _)).
book:predicate(listener:looked(room), looked(_)).
book:predicate(listener:searched(room), searched(_)).

book:gloss(look, "See that nobody stands in a room. This alone takes no turn.").
book:gloss(search, "Turn out a room's hiding place.").
book:gloss(close_door, "Shut a door, so that whoever wants it must stop and make a noise.").
book:gloss(lower, "Drop a portcullis that there is a way round.").
book:gloss(put_back, "Return a treasure, which it fetches as it does a key.").

% Prose

book:told(warden(search(Room)), World, State) -->
    { world_value(World, cover(Room), Cover), bearing(World, State, Room, Bearing) },
    (   { Bearing == here }
    ->  [danger-[capital(the(warden)), " stops by ", the(Cover), ", and reaches in."]]
    ;   { Bearing = near(Direction) }
    ->  [danger-["Something is being torn apart, ", toward(Direction), "."]]
    ;   []
    ).
book:told(warden(found(Times)), _, _) -->
    (   { Times =:= 1 }
    ->  [danger-[capital(they(warden)), " drags you out, and you twist free. That will not \c
                 work twice. Run."]]
    ;   [danger-[capital(they(warden)), " drags you out, and this time ", they(warden),
                 " has a good grip."]]
    ).
book:told(warden(close_door(Door, From, To)), _, State) -->
    (   { state_room(State, Room), memberchk(Room, [From, To]) }
    ->  [danger-[capital(the(Door)), " is drawn quietly shut."]]
    ;   [danger-["Somewhere a door is shut, with great care."]]
    ).
book:told(warden(lower(_, Gate, _)), _, _) -->
    [danger-["Chains run, and ", the(Gate), " crashes down. ", capital(the(warden)),
             " is closing the ways."]].
book:told(warden(put_back(Item, _)), _, _) -->
    [plain-["Somewhere ", the(Item), " is set down in its old place."]].
book:told(shrugged(Weapon), _, _) -->
    [danger-["You swing ", the(Weapon), ", but ", the(warden), " has learnt that blow, and \c
              turns it aside."]].
book:told(class_failed(Message), _, _) -->
    [note-["(Your class failed: ", Message, ". ", capital(the(warden)),
           " patrols until it gives goals again.)"]].

book:refusal(no_hindsight, _, _) --> ["Only a listener has a side of the story to tell."].
book:refusal(early_hindsight, _, _) --> ["That is for after the ending, or for: reveal on."].

book:trait(Item, World, _, note-["Lifting it from its place is loud, and it will be missed."]) :-
    world_value(World, listener, _),
    world_value(World, treasure(Item), true).
