:- module(scene,
          [ game_scene/3,               % +Session, +Entry, -Scene
            scene_stamp/2               % +Session, -Stamp
          ]).
:- use_module(library(apply), [exclude/3, maplist/3, scanl/4]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(game_view, [game_view/3]).
:- use_module('../adversary', [warden_takes/4]).
:- use_module('../rulebook', [possible_action/3]).
:- use_module('../rulebook/light', [is_lit/2]).
:- use_module('../rulebook/presence', [fixtures_at/4]).
:- use_module('../model/layout', [room_spot/3, world_layout/2]).
:- use_module('../model/state').
:- use_module('../model/table', [world_exit/5, world_list/3, world_value/3]).
:- use_module(insight, [mind_problem/3, mind_view/2]).
:- use_module('../warden/mind', [mind_plan/2]).
:- use_module(record).
:- use_module(story, [story_entries/3]).
:- use_module(timeline, [moment_at/3, timeline_depth/3, visited/2]).
:- use_module('../rules', [world_ending/4]).
:- use_module('saves/document', [options_json/2]).
:- use_module('../language/view', [command_text/3, things_in_reach/3, warden_sensed/3]).

/** <module> All that the page draws, in one reply
*/

story_length(30).
max_problem_length(20_000).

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
    findall(Passage, passage_json(Session, Known, Passage), Passages),
    things(Session, Rooms, Passages, Things),
    sights(Session, Sights),
    warden_seen(Session, Warden),
    chamber_name(Session, Chamber),
    story_json(Session, Story),
    session_timeline(Session, Timeline),
    timeline_depth(Timeline, Now, Last),
    truth(Now > 0, CanUndo),
    truth(Now < Last, CanRedo),
    best_turns(Session, Best),
    scene_stamp(Session, Stamp),
    Scene = _{view: View, world: World, options: Options, things: Things, rooms: Rooms,
              passages: Passages, story: Story, can_undo: CanUndo, can_redo: CanRedo,
              best_turns: Best, trail: Trail, mind: Mind,
              warden_room: Warden, chamber_name: Chamber, sights: Sights, moves: Now,
              stamp: Stamp}.

%!  scene_stamp(+Session, -Stamp:string) is det.
%
%   Stamp changes as the game is played, and is the same after a restart of
%   the server. By it a page says which scene a command was meant for.

scene_stamp(Session, Stamp) :-
    session_timeline(Session, Timeline),
    timeline_depth(Timeline, Now, Last),
    session_story(Session, Story),
    story_length(Length),
    story_entries(Story, Length, Entries),
    maplist(arg(1), Entries, Lines),
    atomic_list_concat([Now, Last|Lines], '\n', Text),
    variant_sha1(Text, Hash),
    atom_string(Hash, Stamp).

:- meta_predicate truth(0, -).

truth(Goal, Truth) :-
    ( Goal -> Truth = true ; Truth = false ).

world_json(Session,
           _{name: Name, title: Title, puzzle: Puzzle, max_health: Full, endings: Endings}) :-
    session_world(Session, World),
    session_found(Session, FoundSoFar),
    world_value(World, origin, origin(Name, _, Source)),
    ( Source = puzzle(Kind, _) -> Puzzle = Kind ; Puzzle = null ),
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
    _{path: Path, goal: Goal} :< Mind,
    member(Room, [Goal|Path]),
    Room \== null.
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
    (   ( Visited == true ; session_reveal(Session, true) )
    ->  world_value(World, name(Room), Name)
    ;   Name = null
    ),
    room_things(Session, Room, Things),
    click(Session, Room, Visited, Go),
    Json = _{id: Room, name: Name, x: X, y: Y, level: Level, visited: Visited, dark: Dark,
             things: Things, go: Go}.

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

is_a(World, Kind, Thing) :-
    world_value(World, kind(Thing), Kind).

click(Session, Room, Visited, Go) :-
    session_world(Session, World),
    session_state(Session, State),
    state_room(State, Here),
    (   \+ state_ending(State, none)
    ->  Go = null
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
        BarrierJson = _{id: Barrier, kind: Kind, open: Open}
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

things(Session, Rooms, Passages, Things) :-
    session_world(Session, World),
    session_state(Session, State),
    findall(Thing, drawn(World, State, Rooms, Passages, Thing), Drawn),
    sort(Drawn, Ids),
    findall(Action, ( state_ending(State, none), possible_action(World, State, Action) ), Actions),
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

% A thing's command is the first that the rules offer for it.
thing_json(World, Actions, Id, Id-_{name: Name, kind: Kind, command: Command, examine: Examine}) :-
    world_value(World, name(Id), Name),
    once(thing_kind(World, Id, Kind)),
    (   member(Action, Actions),
        Action \= go(_),
        ( Action = own(Head) -> true ; Head = Action ),
        compound(Head),
        arg(1, Head, Id)
    ->  command_text(World, Action, Command)
    ;   Command = null
    ),
    ( world_value(World, writing(Id), _) -> Look = read(Id) ; Look = examine(Id) ),
    command_text(World, Look, Examine).

thing_kind(World, Id, Kind) :-
    member(Kind, [light, armour, weapon, healing, writing]),
    world_value(World, kind(Id), item),
    Key =.. [Kind, Id],
    world_value(World, Key, _).
thing_kind(World, Id, key) :-
    world_list(World, keys, Keys),
    memberchk(Id, Keys).
thing_kind(World, Id, Kind) :-
    world_value(World, kind(Id), Kind).

% What is in reach, and can be examined but not carried.
sights(Session, Sights) :-
    session_world(Session, World),
    session_state(Session, State),
    things_in_reach(World, State, Things),
    exclude(is_a(World, item), Things, Sights).

warden_seen(Session, Room) :-
    session_world(Session, World),
    session_state(Session, State),
    (   warden_room(State, Where),
        ( session_reveal(Session, true) ; \+ warden_sensed(World, State, far) )
    ->  Room = Where
    ;   Room = null
    ).

chamber_name(Session, Name) :-
    session_world(Session, World),
    session_state(Session, State),
    state_inside(State, Chamber),
    ( world_value(World, name(Chamber), Known) -> Name = Known ; Name = null ).

story_json(Session, Json) :-
    session_story(Session, Story),
    story_length(Length),
    story_entries(Story, Length, Entries),
    maplist(entry_json, Entries, Json).

entry_json(entry(Line, Ok, Paragraphs), _{command: Line, ok: Ok, paragraphs: Json}) :-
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
        session_world(Session, World),
        session_state(Session, State),
        scanl(state_after(World), Steps, State, States),
        maplist(warden_room, States, Path),
        problem_text(Session, Problem),
        put_dict(_{path: Path, pddl: Problem}, View, Json)
    ;   Json = null
    ).

state_after(World, Step, State0, State) :-
    ( warden_takes(World, Step, State0, Next) -> State = Next ; State = State0 ).

problem_text(Session, Text) :-
    mind_problem(Session, _, Whole),
    max_problem_length(Max),
    (   sub_string(Whole, 0, Max, _, Start)
    ->  string_concat(Start, "\n; Cut short here. The command pddl shows all of it.", Text)
    ;   Text = Whole
    ).
