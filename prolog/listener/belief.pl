:- module(belief,
          [ drifted/5,                  % +World, +Picture, +Wariness, +Belief0, -Belief
            narrowed/3,                 % +Spots, +Belief0, -Belief
            swayed/3,                   % +Spots, +Belief0, -Belief
            ruled_out/5,                % +World, +Picture, +Spots, +Belief0, -Belief
            room_chances/2,             % +Belief, -Chances
            spot_room/2,                % +Spot, -Room
            walkable/6                  % +World, +Picture, +Room, -Direction, -Next, -Turns
          ]).
:- use_module(library(apply), [exclude/3, foldl/4]).
:- use_module(library(lists), [append/3, member/2, sum_list/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- use_module('../model/ripples', [ripple/4]).
:- use_module('../model/state', [is_open/2, warden_room/2]).
:- use_module('../model/table', [is_a/3, world_exit/5, world_value/3]).
:- use_module('../rulebook/noise', [earshot/5, walking_loudness/1]).

/** <module> Where the listener thinks that the player is

Pure. A belief is Spot-Weight in whole numbers, the heaviest first. Nothing here
sees a true state: a Picture is the world as the Warden last knew it.
*/

total_weight(10_000).

%!  walkable(+World, +Picture, +Room, -Direction, -Next, -Turns) is nondet.
%
%   Anyone could get from Room to Next in Turns, with no key or lever.

walkable(World, Picture, Room, Direction, Next, Turns) :-
    world_exit(World, Room, Direction, Next, Barrier),
    (   is_open(Picture, Barrier)
    ->  Turns = 1
    ;   world_value(World, swings(Barrier), _),
        Turns = 2
    ).

%!  drifted(+World, +Picture, +Wariness, +Belief0, -Belief) is det.
%
%   A turn has passed in which it heard no step, so the player is less likely
%   to have walked where it would have. Wariness makes hiding likelier.

drifted(World, Picture, Wariness, Belief0, Belief) :-
    warden_room(Picture, Here),
    walking_loudness(Loudness),
    earshot(World, Picture, Here, Loudness, Quiet),
    findall(Spot-Part,
            ( member(From-Weight, Belief0),
              findall(To-Odds, drift(From, World, Picture, Wariness, To, Odds), Choices),
              pairs_values(Choices, AllOdds),
              sum_list(AllOdds, Sum),
              member(Spot-Odds, Choices),
              ( Spot \== From, memberchk(at(Spot, _, _), Quiet) -> Doubt = 3 ; Doubt = 1 ),
              Part is 16 * Weight * Odds // (Sum * Doubt)
            ),
            Parts),
    normalised(Parts, Belief).

% The odds of each thing that the player might do in a turn.
drift(hidden(Room), _, _, _, To, Odds) :-
    !,
    member(To-Odds, [hidden(Room)-7, Room-1]).
drift(Room, _, _, _, Room, 3).
drift(Room, World, Picture, _, Next, Odds) :-
    walkable(World, Picture, Room, _, Next, Turns),
    Odds is 4 // (Turns * Turns).
drift(Room, World, _, Wariness, hidden(Room), Odds) :-
    world_value(World, cover(Room), _),
    Odds is 1 + 3 * Wariness.

%!  narrowed(+Spots:list, +Belief0, -Belief) is det.
%
%   The player is at one of Spots. One that it had written off gets a share too.

narrowed(Spots, Belief0, Belief) :-
    findall(Spot-Weight,
            ( member(Spot, Spots), ( Weight = 300 ; memberchk(Spot-Weight, Belief0) ) ),
            Parts),
    normalised(Parts, Belief).

%!  swayed(+Spots:list, +Belief0, -Belief) is det.
%
%   It is as likely as not that the player is at one of Spots.

swayed(Spots, Belief0, Belief) :-
    narrowed(Spots, [], Even),
    append(Even, Belief0, Parts),
    normalised(Parts, Belief).

%!  ruled_out(+World, +Picture, +Spots:list, +Belief0, -Belief) is det.
%
%   The player is at none of Spots. If that leaves nowhere, it supposes that they
%   slipped a little further than it thought, or else could be anywhere.

ruled_out(World, Picture, Spots, Belief0, Belief) :-
    (   suspects(World, Picture, Belief0, Suspects),
        exclude(at_one_of(Spots), Suspects, Left),
        Left \== []
    ->  normalised(Left, Belief)
    ;   Belief = Belief0
    ).

at_one_of(Spots, Spot-_) :-
    memberchk(Spot, Spots).

suspects(_, _, Belief, Belief).
suspects(World, Picture, [Likeliest-_|_], Suspects) :-
    spot_room(Likeliest, Room),
    ripple(walkable(World, Picture), Room, 3, Reached),
    findall(Near-1, member(at(Near, _, _), Reached), Suspects).
suspects(World, _, _, Suspects) :-
    findall(Room-1, is_a(World, room, Room), Suspects).

normalised(Parts, Belief) :-
    summed(Parts, Sums),
    foldl(add_weight, Sums, 0, Sum),
    total_weight(Total),
    findall(Spot-Weight,
            ( member(Spot-Part, Sums), Weight is Part * Total // Sum, Weight > 0 ),
            Scaled),
    sort(2, @>=, Scaled, Belief).

add_weight(_-Weight, Sum0, Sum) :-
    Sum is Sum0 + Weight.

summed(Parts, Sums) :-
    keysort(Parts, Sorted),
    group_pairs_by_key(Sorted, Groups),
    findall(Key-Sum, ( member(Key-Weights, Groups), sum_list(Weights, Sum) ), Sums).

%!  room_chances(+Belief, -Chances:list) is det.
%
%   Chances are Room-Chance, hiding included, and add up to 1.

room_chances(Belief, Chances) :-
    findall(Room-Weight, ( member(Spot-Weight, Belief), spot_room(Spot, Room) ), Parts),
    summed(Parts, Sums),
    foldl(add_weight, Sums, 0, Sum),
    findall(Room-Chance, ( member(Room-Weight, Sums), Chance is float(Weight) / Sum ), Chances).

%!  spot_room(+Spot, -Room) is det.
%
%   Spot is Room, or its hiding place.

spot_room(Spot, Room) :-
    ( Spot = hidden(Room) -> true ; Room = Spot ).
