:- module(landmarks,
          [ landmark/4                  % +World, +State, ?Room, -Words
          ]).
:- use_module('../model/book').
:- use_module('../model/logic', [holds/3, plain_condition/3]).
:- use_module('../model/table', [flowed/2, world_member/3]).

/** <module> Places that the player has been told of, which the maps mark unseen
*/

book:fact(landmark(room, list(condition), text), many).

book:listed(landmark(Room, Conditions, Written), landmarks, landmark(Room, Plain, Words)) :-
    plain_condition(player, Conditions, Plain),
    flowed(Written, Words).

%!  landmark(+World, +State, ?Room, -Words:string) is nondet.
%
%   In State, the map marks Room with Words.

landmark(World, State, Room, Words) :-
    world_member(World, landmarks, landmark(Room, Conditions, Words)),
    once(holds(Conditions, World, State)).
