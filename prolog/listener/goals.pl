:- module(goals,
          [ chosen_goals/5,             % +World, +Picture, +Wits, -Aim, -Goals
            lead_interrupts/2,          % +Picture, +Wits
            is_goal/2                   % +World, +Goal
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, list_to_set/2, member/2]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module(belief, [spot_room/2, walkable/6]).
:- use_module('../model/book').
:- use_module('../model/logic', [holds/3, plain_test/3]).
:- use_module('../model/ripples', [ripple/4]).
:- use_module('../model/state').
:- use_module('../model/table',
              [is_a/3, world_exit/5, world_list/3, world_member/3, world_value/3]).
:- use_module('../model/wits').

/** <module> What the listener wants

Pure. It is given its wits and its picture of the world, and never the true state.
Its aims, of which it takes the first that applies:

  | chase  | go where it has just seen the player, or turn out where they hid    |
  | wanted | what the world `wants`                                              |
  | ambush | get first to what the player seems to be making for, and wait       |
  | sweep  | look in the likeliest rooms, and shut the ways out of them          |
  | tidy   | carry a dropped treasure home                                       |
  | comb   | sweep with no fresh lead. Once roused it never goes back to rounds  |
  | rounds | visit its posts                                                     |
*/

rooms_in_a(sweep, 3).
rooms_in_a(comb, 4).
rooms_in_a(rounds, 3).

furthest_walk(14).
turns_until_restless(20).

%!  chosen_goals(+World, +Picture, +Wits, -Aim, -Goals:list) is semidet.
%
%   Goals are conditions for the planner to bring about together.

chosen_goals(World, Picture, Wits, Aim, Goals) :-
    warden_room(Picture, Here),
    furthest_walk(Furthest),
    ripple(walkable(World, Picture), Here, Furthest, Near),
    aim(Aim, scene(World, Picture, Wits, Near), Goals),
    Goals \== [],
    !.

aim(chase, scene(_, _, Wits, _), [Goal]) :-
    wits_percepts(Wits, Percepts),
    memberchk(saw(Spot), Percepts),
    ( Spot = hidden(Room) -> Goal = searched(Room) ; Goal = warden_in(Spot) ).
aim(wanted, scene(World, Picture, _, _), Goals) :-
    world_member(World, wants, Conditions-Goals),
    holds(Conditions, World, Picture).
aim(ambush, scene(World, Picture, Wits, Near), [warden_in(Prize)|Traps]) :-
    has_lead(Picture, Wits),
    wits_lead(Wits, Lead),
    Lead \= lead(heard(clatter(_), _, _), _, _),
    \+ wits_errand(Wits, errand(ambush, _, _, _, Lead)),
    state_room(Picture, Guess),
    \+ ( memberchk(at(Guess, Close, _), Near), Close =< 2, \+ led_a_dance(Wits) ),
    furthest_walk(Furthest),
    ripple(walkable(World, Picture), Guess, Furthest, Ahead),
    prizes(World, Picture, Prizes),
    once(( member(at(Prize, Theirs, _), Ahead), Theirs > 0, memberchk(Prize, Prizes) )),
    memberchk(at(Prize, Mine, _), Near),
    ( Mine < Theirs -> true ; led_a_dance(Wits) ),
    ways_out(World, Picture, Near, [Prize], 1, Traps).
aim(sweep, Scene, Goals) :-
    Scene = scene(World, Picture, Wits, Near),
    has_lead(Picture, Wits),
    likeliest(sweep, Scene, Likeliest),
    widened(Scene, Likeliest, Spots),
    maplist(spot_room, Spots, Region),
    ways_out(World, Picture, Near, Region, 2, Traps),
    maplist(spot_goal, Spots, Looks),
    append(Looks, Traps, Goals).
aim(tidy, scene(World, Picture, _, Near), [at(Item, Home)]) :-
    book:given(belongs(Item, Home), World),
    item_place(World, Picture, Item, in(Room)),
    Room \== Home,
    forall(member(Stop, [Room, Home]), memberchk(at(Stop, _, _), Near)),
    book:given(key(Item), World).
aim(rounds, scene(World, Picture, Wits, Near), Goals) :-
    wits_lead(Wits, none),
    state_turn(Picture, Turn),
    turns_until_restless(Patience),
    Turn < Patience,
    world_list(World, posts, Posts),
    rooms_in_a(rounds, Count),
    findall(looked(Post),
            limit(Count, ( member(Post, Posts), memberchk(at(Post, Far, _), Near), Far > 0 )),
            Repeated),
    list_to_set(Repeated, Goals).
aim(comb, Scene, Goals) :-
    likeliest(comb, Scene, Spots),
    maplist(spot_goal, Spots, Goals).

has_lead(Picture, Wits) :-
    state_turn(Picture, Turn),
    lead_age(Wits, Turn, _).

% It is no faster than the player, so following round a loop would never end.
led_a_dance(Wits) :-
    wits_heels(Wits, Heels),
    Heels >= 6.

spot_goal(Spot, Goal) :-
    ( Spot = hidden(Room) -> Goal = searched(Room) ; Goal = looked(Spot) ).

% What takes a key or a lever to reach is a goal alone, so that it cannot spoil the rest.
likeliest(Aim, scene(_, _, Wits, Near), Spots) :-
    wits_belief(Wits, Belief),
    Belief = [First-Most|_],
    findall(Worth-Spot,
            ( member(Spot-Weight, Belief),
              Weight * 8 >= Most,
              spot_room(Spot, Room),
              memberchk(at(Room, Turns, _), Near),
              Worth is Weight // (Turns + 3)
            ),
            Rated),
    sort(1, @>=, Rated, Best),
    rooms_in_a(Aim, Count),
    findall(Spot, limit(Count, member(_-Spot, Best)), Found),
    ( Found == [] -> Spots = [First] ; Spots = Found ).

% By the time that it arrives the player will have moved, so it looks next door as well.
widened(scene(World, Picture, _, Near), Likeliest, Spots) :-
    findall(Next,
            ( member(Room, Likeliest),
              walkable(World, Picture, Room, _, Next, _),
              memberchk(at(Next, Turns, _), Near),
              Turns > 1
            ),
            Around),
    append(Likeliest, Around, Repeated),
    list_to_set(Repeated, All),
    rooms_in_a(sweep, Count),
    findall(Spot, limit(Count, member(Spot, All)), Spots).

% What the player may be making for: the way out, once it has missed enough to pay for that.
prizes(World, Picture, Rooms) :-
    (   findall(Room, way_out(World, Picture, Room), Rooms),
        Rooms \== []
    ->  true
    ;   findall(Room, prize(World, Picture, Room), Rooms)
    ).

way_out(World, Picture, Room) :-
    once(( world_member(World, treasures, Item), carried(Picture, Item) )),
    world_member(World, endings, ending(_, win, Conditions)),
    plain_test(Conditions, true, room(player) = Room),
    set_room_of_state(Room, Picture, There),
    holds(Conditions, World, There).

prize(World, Picture, Room) :-
    (   world_member(World, guards, Conditions-Room),
        holds(Conditions, World, Picture)
    ;   world_member(World, treasures, Item),
        item_place(World, Picture, Item, in(Room))
    ).

% The open barriers round Region that it can shut without going far out of its way.
ways_out(World, Picture, Near, Region, Count, Goals) :-
    findall(shut(Barrier),
            limit(Count,
                  ( member(Room, Region),
                    memberchk(at(Room, Turns, _), Near),
                    world_exit(World, Room, _, Beyond, Barrier),
                    Barrier \== none,
                    is_open(Picture, Barrier),
                    \+ memberchk(Beyond, Region),
                    \+ ( memberchk(at(Beyond, Sooner, _), Near), Sooner < Turns ),
                    once(can_shut(World, Near, Turns, Barrier))
                  )),
            Repeated),
    list_to_set(Repeated, Goals).

can_shut(World, _, _, Door) :-
    world_value(World, swings(Door), _).
can_shut(World, Near, Turns, Gate) :-
    book:given(works(_, Gate, Room), World),
    memberchk(at(Room, ToLever, _), Near),
    ToLever =< Turns,
    book:given(bypassed(Gate), World).

%!  lead_interrupts(+Picture, +Wits) is semidet.
%
%   It has had news since it chose its errand, and the errand no longer serves.
%   Only sight breaks its train of thought, or a noisy player could keep it standing.

lead_interrupts(Picture, Wits) :-
    wits_errand(Wits, errand(Aim, Goals, _, thought(_, Owed), Then)),
    wits_lead(Wits, Lead),
    Lead \== Then,
    Lead = lead(Percept, _, _),
    (   Percept = saw(Spot)
    ->  \+ ( Spot = hidden(Room), Goals == [searched(Room)] )
    ;   memberchk(Aim, [rounds, comb, tidy])
    ->  true
    ;   Aim \== wanted,
        Owed =:= 0,
        state_room(Picture, Guess),
        \+ ( member(Goal, Goals), arg(1, Goal, Guess) )
    ).

%!  is_goal(+World, +Goal) is semidet.
%
%   Goal is one that the listener's PDDL can state in World.

is_goal(World, Goal) :-
    ground(Goal),
    once(goal(Goal, World)).

goal(warden_in(Room), World) :- is_a(World, room, Room).
goal(looked(Room), World) :- is_a(World, room, Room).
goal(searched(Room), World) :- world_value(World, cover(Room), _).
goal(open(Barrier), World) :- world_value(World, sides(Barrier), _).
goal(shut(Barrier), World) :- world_value(World, sides(Barrier), _).
goal(at(Item, Room), World) :- book:given(key(Item), World), is_a(World, room, Room).
