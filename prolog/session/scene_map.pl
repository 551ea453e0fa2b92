:- module(scene_map,
          [ scene_map/4,                % +Session, +Mind, +Trail, -Map
            truth/2                     % :Goal, -Truth
          ]).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(offers, [offered_actions/3, offers_json/4, thing_command/4]).
:- use_module(record).
:- use_module(timeline, [visited/2]).
:- use_module('../language/view', [command_text/3, things_in_reach/3]).
:- use_module('../model/layout', [room_spot/3, world_layout/2]).
:- use_module('../model/state').
:- use_module('../model/table', [compass_point/3, is_a/3, world_exit/5, world_list/3, world_value/3]).
:- use_module('../rulebook/landmarks', [landmark/4]).
:- use_module('../rulebook/light', [is_lit/2]).
:- use_module('../rulebook/presence', [fixtures_at/4]).

/** <module> As much of the map as the page may draw, and what a click on it does
*/

:- meta_predicate truth(0, -).

max_rooms_laid_bare(100).

%!  scene_map(+Session, +Mind, +Trail:list, -Map:dict) is det.
%
%   Map has the known `rooms`, `passages` and `things`, the `offers`, and the point
%   that each exit is drawn as (`compass`). It takes in the rooms
%   that the scene's Mind and Trail speak of.

scene_map(Session, Mind, Trail, Map) :-
    session_world(Session, World),
    session_state(Session, State),
    offered_actions(World, State, Actions),
    offers_json(World, State, Actions, Offers),
    known_rooms(Session, Mind, Trail, Known),
    maplist(room_json(Session, Actions), Known, Rooms),
    findall(Passage, passage_json(Session, Known, Passage), Passages),
    things(Session, Actions, Rooms, Passages, Things),
    state_room(State, Here),
    findall([Point, Way], ( world_exit(World, Here, Way, _, _), compass_point(World, Way, Point) ),
            Compass),
    Map = _{rooms: Rooms, passages: Passages, things: Things, offers: Offers, compass: Compass}.

%!  truth(:Goal, -Truth:boolean) is det.
%
%   Truth says, as JSON would, whether Goal holds.

truth(Goal, Truth) :-
    ( Goal -> Truth = true ; Truth = false ).

known_rooms(Session, Mind, Trail, Known) :-
    findall(Room, known_room(Session, Mind, Trail, Room), Rooms),
    sort(Rooms, Known).

known_room(Session, _, _, Room) :-
    session_world(Session, World),
    session_timeline(Session, Timeline),
    visited(Timeline, Seen),
    (   Room = Seen
    ;   world_list(World, neighbours(Seen), Neighbours),
        member(Room-_, Neighbours)
    ).
known_room(Session, _, _, Room) :-
    session_world(Session, World),
    session_state(Session, State),
    landmark(World, State, Room, _).
known_room(_, Mind, _, Room) :-
    Mind \== null,
    _{path: Path, goal: Goal} :< Mind,
    member(Room, [Goal|Path]),
    Room \== null.
known_room(_, _, Trail, Room) :-
    member(Step, Trail),
    get_dict(warden, Step, Room),
    Room \== null.
known_room(Session, Mind, _, Room) :-
    laid_bare(Session),
    session_world(Session, World),
    findall(Any, is_a(World, room, Any), Rooms),
    length(Rooms, Count),
    max_rooms_laid_bare(Most),
    (   Count =< Most
    ->  member(Room, Rooms)
    ;   Mind \== null,
        get_dict(belief, Mind, Belief),
        get_dict(Room, Belief, _)
    ).

% A listener's belief is drawn on the whole map, once its mind is no secret.
laid_bare(Session) :-
    session_state(Session, State),
    \+ state_wits(State, none),
    once(( session_reveal(Session, true) ; \+ state_ending(State, none) )).

room_json(Session, Actions, Room, Json) :-
    session_world(Session, World),
    session_timeline(Session, Timeline),
    world_layout(World, Layout),
    room_spot(Layout, Room, xyz(X, Y, Level)),
    truth(visited(Timeline, Room), Visited),
    truth(( Visited == true, world_value(World, dark(Room), true) ), Dark),
    (   ( Visited == true ; session_reveal(Session, true) ; laid_bare(Session) )
    ->  world_value(World, name(Room), Name)
    ;   Name = null
    ),
    room_things(Session, Room, Things),
    click(Session, Actions, Room, Visited, Go),
    session_state(Session, State),
    ( bearing(World, State, Room, near(Direction)) -> Bearing = Direction ; Bearing = null ),
    findall(Words, landmark(World, State, Room, Words), Marks),
    Json = _{id: Room, name: Name, x: X, y: Y, level: Level, visited: Visited, dark: Dark,
             things: Things, go: Go, bearing: Bearing, marks: Marks}.

room_things(Session, Room, Things) :-
    session_world(Session, World),
    session_state(Session, State),
    session_timeline(Session, Timeline),
    (   (   state_room(State, Room)
        ->  is_lit(World, State)
        ;   visited(Timeline, Room),
            \+ world_value(World, dark(Room), true)
        )
    ->  items_at(World, State, in(Room), Items),
        fixtures_at(World, State, Room, Fixtures),
        exclude(is_a(World, scenery), Fixtures, Working),
        append(Working, Items, Things)
    ;   Things = []
    ).

click(Session, Actions, Room, Visited, Go) :-
    session_world(Session, World),
    session_state(Session, State),
    state_room(State, Here),
    (   \+ state_ending(State, none)
    ->  Go = null
    ;   world_exit(World, Here, _, Room, Door),
        memberchk(open(Door), Actions)
    ->  command_text(World, open(Door), Go)
    ;   world_exit(World, Here, Direction, Room, Barrier),
        ( Visited == false ; is_open(State, Barrier) )
    ->  command_text(World, go(Direction), Go)
    ;   Visited == true,
        Room \== Here
    ->  world_value(World, label(Room), Label),
        string_concat("go to ", Label, Go)
    ;   Go = null
    ).

% A passage that is shown from both ends is listed once.
passage_json(Session, Known, Json) :-
    session_world(Session, World),
    session_state(Session, State),
    member(From, Known),
    world_exit(World, From, Direction, To, Barrier),
    once(shown(Session, Known, From, To)),
    truth(\+ world_exit(World, To, _, From, _), OneWay),
    \+ ( OneWay == false, To @< From, shown(Session, Known, To, From) ),
    (   Barrier == none
    ->  BarrierJson = null
    ;   world_value(World, kind(Barrier), Kind),
        truth(is_open(State, Barrier), Open),
        truth(world_value(World, swings(Barrier), _), Swings),
        BarrierJson = _{id: Barrier, kind: Kind, open: Open, swings: Swings}
    ),
    Json = _{from: From, to: To, direction: Direction, one_way: OneWay, barrier: BarrierJson}.

% The ways out of a visited room are known. So is the Warden's way, once that is no secret.
shown(Session, _, From, _) :-
    session_timeline(Session, Timeline),
    visited(Timeline, From).
shown(Session, Known, _, To) :-
    session_state(Session, State),
    ( session_reveal(Session, true) ; \+ state_ending(State, none) ),
    memberchk(To, Known).

things(Session, Actions, Rooms, Passages, Things) :-
    session_world(Session, World),
    session_state(Session, State),
    findall(Thing, drawn(World, State, Rooms, Passages, Thing), Drawn),
    sort(Drawn, Ids),
    maplist(thing_json(World, Actions), Ids, Pairs),
    dict_pairs(Things, things, Pairs).

drawn(World, State, _, _, Thing) :-
    things_in_reach(World, State, Things),
    member(Thing, Things).
drawn(_, _, Rooms, _, Thing) :-
    member(Room, Rooms),
    get_dict(things, Room, Things),
    member(Thing, Things).
drawn(_, _, _, Passages, Thing) :-
    member(Passage, Passages),
    get_dict(barrier, Passage, Barrier),
    Barrier \== null,
    get_dict(id, Barrier, Thing).

thing_json(World, Actions, Id, Id-_{name: Name, kind: Kind, command: Command, examine: Examine}) :-
    world_value(World, name(Id), Name),
    once(thing_kind(World, Id, Kind)),
    thing_command(World, Actions, Id, Command),
    (   is_a(World, character, Id)
    ->  Look = talk_to(Id)
    ;   ( world_value(World, writing(Id), _) -> Look = read(Id) ; Look = examine(Id) )
    ),
    command_text(World, Look, Examine).

thing_kind(World, Id, Kind) :-
    member(Kind, [treasure, light, armour, weapon, healing, writing]),
    world_value(World, kind(Id), item),
    Key =.. [Kind, Id],
    world_value(World, Key, _).
thing_kind(World, Id, key) :-
    world_list(World, keys, Keys),
    memberchk(Id, Keys).
thing_kind(World, Id, Kind) :-
    world_value(World, kind(Id), Kind).
