:- module(offers,
          [ offered_actions/3,          % +World, +State, -Actions
            offers_json/4,              % +World, +State, +Actions, -Json
            is_portable/2,              % +World, +Thing
            thing_command/4             % +World, +Actions, +Thing, -Text
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../language/view', [command_text/3]).
:- use_module('../model/book', []).
:- use_module('../model/state', [state_ending/2, state_inside/2, state_room/2]).
:- use_module('../model/table', [is_a/3, world_exit/5, world_value/3]).
:- use_module('../rulebook', [possible_action/3]).
:- use_module('../rulebook/noise', [command_noise/4, earshot/5]).

/** <module> The view's commands taken apart, so that the page need not read English

Pure.
*/

%!  offered_actions(+World, +State, -Actions:list) is det.
%
%   Actions would take a turn. A chamber's moves are its panel's to offer.

offered_actions(World, State, Actions) :-
    findall(Action,
            ( state_ending(State, none),
              state_inside(State, none),
              possible_action(World, State, Action)
            ),
            Actions).

%!  offers_json(+World, +State, +Actions:list, -Json:list) is det.
%
%   Each of Json has an action's `text`, `verb` and `nouns`, and the direction
%   that it concerns (`way`). Before a listener, `earshot` lists the rooms that
%   it would be heard in.

offers_json(World, State, Actions, Json) :-
    maplist(offer_json(World, State), Actions, Json).

offer_json(World, State, Action,
           _{text: Text, verb: Verb, nouns: Nouns, way: Way, earshot: Rooms}) :-
    command_text(World, Action, Text),
    action_parts(Action, Verb, Arguments),
    maplist(term_to_noun, Arguments, Nouns),
    state_room(State, Here),
    (   member(Argument, Arguments),
        world_exit(World, Here, Direction, _, Barrier),
        memberchk(Argument, [Direction, Barrier])
    ->  Way = Direction
    ;   Way = null
    ),
    findall(Room, heard_in(World, State, Action, Room), Rooms).

action_parts(Action, Verb, Arguments) :-
    ( Action = own(Head) -> true ; Head = Action ),
    Head =.. [Verb|Arguments].

term_to_noun(Term, Noun) :-
    format(string(Noun), "~w", [Term]).

heard_in(World, State, Action, Room) :-
    world_value(World, listener, _),
    command_noise(World, State, Action, noise(_, Source, Loudness)),
    Loudness > 0,
    earshot(World, State, Source, Loudness, Reached),
    member(at(Room, _, _), Reached).

%!  is_portable(+World, +Thing) is semidet.
%
%   Thing is of a kind that can be carried.

is_portable(World, Thing) :-
    world_value(World, kind(Thing), Kind),
    once(book:kind(Kind, Types)),
    memberchk(item, Types).

%!  thing_command(+World, +Actions:list, +Thing, -Text) is det.
%
%   Text is what a click on Thing does, or `null`. An item is only taken or
%   dropped so, lest a click eat it or throw it away.

thing_command(World, Actions, Thing, Text) :-
    (   member(Action, Actions),
        action_parts(Action, Verb, Arguments),
        suits(World, Thing, Verb, Arguments)
    ->  command_text(World, Action, Text)
    ;   Text = null
    ).

suits(World, Thing, Verb, Arguments) :-
    (   is_portable(World, Thing)
    ->  Arguments == [Thing],
        memberchk(Verb, [take, drop])
    ;   is_a(World, hiding_place, Thing)
    ->  Verb == hide
    ;   Arguments == [Thing],
        \+ memberchk(Verb, [go, sneak])
    ).
