:- module(scene,
          [ game_scene/3,               % +Session, +Entry, -Scene
            scene_stamp/2               % +Session, -Stamp
          ]).
:- use_module(library(apply), [exclude/3, maplist/3, scanl/4]).
:- use_module(library(lists), [member/2]).
:- use_module(game_view, [game_view/3]).
:- use_module('../adversary', [warden_takes/4]).
:- use_module(offers, [is_portable/2]).
:- use_module(scene_map, [scene_map/4, truth/2]).
:- use_module('../language/prose', [paragraphs/3]).
:- use_module('../rulebook/stealth', [is_hidden/2]).
:- use_module('../model/state').
:- use_module('../model/table', [world_member/3, world_value/3]).
:- use_module(insight, [mind_problem/3, mind_view/2]).
:- use_module('../warden/mind', [mind_plan/2]).
:- use_module(record).
:- use_module(story, [story_entries/3]).
:- use_module(timeline, [moment_at/3, timeline_depth/3]).
:- use_module('../rules', [world_ending/4]).
:- use_module('saves/document', [options_json/2]).
:- use_module('../language/view', [command_text/3, things_in_reach/3, warden_sensed/3]).
:- autoload(listener_view, [hindsight/2, noise/4]).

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
    scene_map(Session, Mind, Trail, Map),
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
    listener_json(Session, Noise, Hindsight),
    put_dict(_{view: View, world: World, options: Options, story: Story, can_undo: CanUndo,
               can_redo: CanRedo, best_turns: Best, trail: Trail, mind: Mind, warden_room: Warden,
               chamber_name: Chamber, sights: Sights, moves: Now, stamp: Stamp, noise: Noise,
               hindsight: Hindsight},
             Map, Scene).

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

world_json(Session,
           _{name: Name, title: Title, puzzle: Puzzle, max_health: Full, endings: Endings,
             enemy: Enemy}) :-
    session_world(Session, World),
    session_found(Session, FoundSoFar),
    world_value(World, origin, origin(Name, _, Source)),
    ( Source = puzzle(Kind, _) -> Puzzle = Kind ; Puzzle = null ),
    world_value(World, title, Title),
    world_value(World, health, Full),
    (   world_value(World, warden, _)
    ->  paragraphs(World, [plain-[capital(the(warden))]], [_-Enemy])
    ;   Enemy = null
    ),
    findall(_{id: Id, title: Heading, win: Win, found: Found},
            ( world_ending(World, Id, Verdict, Heading),
              truth(Verdict == win, Win),
              truth(memberchk(Id, FoundSoFar), Found)
            ),
            Endings).

% What is in reach, and can be examined but not carried.
sights(Session, Sights) :-
    session_world(Session, World),
    session_state(Session, State),
    things_in_reach(World, State, Things),
    exclude(is_portable(World), Things, Sights).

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
    findall(_{turn: Turn, command: Text, room: Room, warden: Warden, health: Health,
              hidden: Hidden, open: Open, hoards: Hoards},
            ( \+ state_ending(Present, none),
              between(0, Now, Depth),
              moment_at(Timeline, Depth, moment(Command, _, State, _)),
              Command \= inside(_),
              ( Command == none -> Text = null ; command_text(World, Command, Text) ),
              state_turn(State, Turn),
              state_room(State, Room),
              state_health(State, Health),
              ( warden_room(State, Warden) -> true ; Warden = null ),
              truth(is_hidden(World, State), Hidden),
              state_open(State, Open),
              findall(Hoard,
                      ( world_member(World, treasures, Item), item_place(World, State, Item, in(Hoard)) ),
                      Hoards)
            ),
            Trail).

% The player knows how far their own noise went.
listener_json(Session, Noise, Hindsight) :-
    session_state(Session, State),
    (   state_wits(State, none)
    ->  Noise-Hindsight = _{}-[]
    ;   session_world(Session, World),
        session_timeline(Session, Timeline),
        timeline_depth(Timeline, Now, _),
        noise(World, Timeline, Now, Noise),
        ( state_ending(State, none) -> Hindsight = [] ; hindsight(Session, Hindsight) )
    ).

mind_json(Session, Json) :-
    (   session_reveal(Session, true),
        mind_view(Session, View)
    ->  mind_path(Session, View, Path),
        ( problem_text(Session, Problem) -> true ; Problem = null ),
        put_dict(_{path: Path, pddl: Problem}, View, Json)
    ;   Json = null
    ).

mind_path(Session, View, Path) :-
    (   _{room: Room, route: Route} :< View
    ->  Path = [Room|Route]
    ;   session_mind(Session, Mind),
        mind_plan(Mind, Steps),
        session_world(Session, World),
        session_state(Session, State),
        scanl(state_after(World), Steps, State, States),
        maplist(warden_room, States, Path)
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
