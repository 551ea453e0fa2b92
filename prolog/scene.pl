:- module(scene,
          [ game_scene/3                % +Session, +Entry, -Scene
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(adversary, [warden_room/2]).
:- use_module(game_view, [game_view/3]).
:- use_module(insight, [mind_problem/3, mind_view/2]).
:- use_module(layout, [room_spot/3, world_layout/2]).
:- use_module(mind, [mind_plan/2]).
:- use_module(prose, [paragraphs_text/2]).
:- use_module(rules, [world_ending/4]).
:- use_module(save, [options_json/2]).
:- use_module(session).
:- use_module(slots, [slot_names/1]).
:- use_module(state).
:- use_module(story, [story_entries/3]).
:- use_module(timeline, [moment_at/3, timeline_depth/3, visited/2]).
:- use_module(view, [command_text/3, things_in_reach/3, visible_items/3]).
:- use_module(world_table, [world_exit/5, world_list/3, world_value/3]).

/** <module> All that the page draws, in one reply
*/

story_length(60).

%!  game_scene(+Session, +Entry, -Scene:dict) is det.
%
%   Scene holds the view, the known map, the story and the Warden's mind.

game_scene(Session, Entry, Scene) :-
    game_view(Session, Entry, View),
    world_json(Session, World),
    options_json(Session, Options),
    mind_json(Session, Mind),
    trail(Session, Trail),
    known_rooms(Session, Mind, Trail, Known),
    maplist(room_json(Session), Known, Rooms),
    findall(Passage, ( member(Room, Known), passage_json(Session, Room, Passage) ), Passages),
    names(Session, Known, Names),
    story_json(Session, Story),
    session_timeline(Session, Timeline),
    timeline_depth(Timeline, Now, Last),
    truth(Now > 0, CanUndo),
    truth(Now < Last, CanRedo),
    slot_names(Saves),
    best_turns(Session, Best),
    Scene = _{view: View, world: World, options: Options, names: Names, rooms: Rooms,
              passages: Passages, story: Story, can_undo: CanUndo, can_redo: CanRedo,
              saves: Saves, best_turns: Best, trail: Trail, mind: Mind}.

:- meta_predicate truth(0, -).

truth(Goal, Truth) :-
    ( Goal -> Truth = true ; Truth = false ).

world_json(Session, _{name: Name, title: Title, max_health: Full, endings: Endings}) :-
    session_world(Session, World),
    session_found(Session, FoundSoFar),
    world_value(World, origin, origin(Name, _, _)),
    world_value(World, title, Title),
    world_value(World, health, Full),
    findall(_{id: Id, title: Heading, win: Win, found: Found},
            ( world_ending(World, Id, Verdict, Heading),
              truth(Verdict == win, Win),
              truth(memberchk(Id, FoundSoFar), Found)
            ),
            Endings).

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
known_room(_, Mind, _, Room) :-
    Mind \== null,
    get_dict(path, Mind, Path),
    member(Room, Path).
known_room(_, _, Trail, Room) :-
    member(Step, Trail),
    get_dict(warden, Step, Room),
    Room \== null.

room_json(Session, Room, Json) :-
    session_world(Session, World),
    session_timeline(Session, Timeline),
    world_layout(World, Layout),
    room_spot(Layout, Room, xyz(X, Y, Level)),
    truth(visited(Timeline, Room), Visited),
    truth(( Visited == true, world_value(World, dark(Room), true) ), Dark),
    ( Visited == true -> world_value(World, name(Room), Name) ; Name = null ),
    room_items(Session, Room, Items),
    click(Session, Room, Visited, Go),
    Json = _{id: Room, name: Name, x: X, y: Y, level: Level, visited: Visited, dark: Dark,
             items: Items, go: Go}.

room_items(Session, Room, Items) :-
    session_world(Session, World),
    session_state(Session, State),
    session_timeline(Session, Timeline),
    (   state_room(State, Room)
    ->  visible_items(World, State, Items)
    ;   visited(Timeline, Room),
        \+ world_value(World, dark(Room), true)
    ->  items_at(World, State, in(Room), Items)
    ;   Items = []
    ).

click(Session, Room, Visited, Go) :-
    session_world(Session, World),
    session_state(Session, State),
    state_room(State, Here),
    (   world_exit(World, Here, Direction, Room, _)
    ->  command_text(World, go(Direction), Go)
    ;   Visited == true,
        Room \== Here
    ->  world_value(World, label(Room), Label),
        string_concat("go to ", Label, Go)
    ;   Go = null
    ).

% A passage between two visited rooms is listed once.
passage_json(Session, From, Json) :-
    session_world(Session, World),
    session_state(Session, State),
    session_timeline(Session, Timeline),
    visited(Timeline, From),
    world_exit(World, From, Direction, To, Barrier),
    truth(\+ world_exit(World, To, _, From, _), OneWay),
    \+ ( OneWay == false, To @< From, visited(Timeline, To) ),
    (   Barrier == none
    ->  BarrierJson = null
    ;   world_value(World, kind(Barrier), Kind),
        truth(is_open(State, Barrier), Open),
        BarrierJson = _{id: Barrier, kind: Kind, open: Open}
    ),
    Json = _{from: From, to: To, direction: Direction, one_way: OneWay, barrier: BarrierJson}.

names(Session, Known, Names) :-
    session_world(Session, World),
    findall(Id-Name, ( named(Session, Known, Id), world_value(World, name(Id), Name) ), Pairs),
    sort(Pairs, Unique),
    dict_pairs(Names, names, Unique).

named(Session, _, Thing) :-
    session_world(Session, World),
    session_state(Session, State),
    things_in_reach(World, State, Things),
    member(Thing, Things).
named(Session, Known, Id) :-
    session_world(Session, World),
    session_timeline(Session, Timeline),
    member(Room, Known),
    visited(Timeline, Room),
    (   Id = Room
    ;   room_items(Session, Room, Items),
        member(Id, Items)
    ;   world_exit(World, Room, _, _, Id)
    ).

story_json(Session, Json) :-
    session_story(Session, Story),
    story_length(Length),
    story_entries(Story, Length, Entries),
    maplist(entry_json, Entries, Json).

entry_json(entry(Line, Ok, Paragraphs), _{command: Line, ok: Ok, text: Text, paragraphs: Json}) :-
    paragraphs_text(Paragraphs, Text),
    findall(_{style: Style, text: Words}, member(Style-Words, Paragraphs), Json).

best_turns(Session, Best) :-
    session_world(Session, World),
    session_state(Session, State),
    state_ending(State, Ending),
    ( world_value(World, par(Ending), Par) -> Best = Par ; Best = null ).

% Where the Warden went is no secret once the game is over.
trail(Session, Trail) :-
    session_world(Session, World),
    session_timeline(Session, Timeline),
    session_state(Session, Present),
    timeline_depth(Timeline, Now, _),
    findall(_{turn: Turn, command: Text, room: Room, warden: Warden, health: Health},
            ( \+ state_ending(Present, none),
              between(0, Now, Depth),
              moment_at(Timeline, Depth, moment(Command, _, State, _)),
              Command \= inside(_),
              ( Command == none -> Text = null ; command_text(World, Command, Text) ),
              state_turn(State, Turn),
              state_room(State, Room),
              state_health(State, Health),
              ( warden_room(State, Warden) -> true ; Warden = null )
            ),
            Trail).

mind_json(Session, Json) :-
    (   session_reveal(Session, true),
        mind_view(Session, View)
    ->  session_mind(Session, Mind),
        mind_plan(Mind, Steps),
        findall(To, ( member(Step, Steps), memberchk(Step, [move(_, To), pass(_, _, To)]) ), Path),
        get_dict(room, View, Room),
        mind_problem(Session, _, Problem),
        put_dict(_{path: [Room|Path], pddl: Problem}, View, Json)
    ;   Json = null
    ).
