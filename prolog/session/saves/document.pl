:- module(save,
          [ session_save/2,             % +Session, -Json
            save_text/2,                % +Json, -Text
            max_save_bytes/1,           % -Bytes
            options_json/2,             % +Session, -Json
            save_json/2,                % +Text, -Json
            save_summary/2,             % +Json, -Summary
            readmit/3,                  % +Notice, +Session0, -Session
            save_session/4,             % +Text, +Confined, -Session, -Events
            trusted_session/2           % +Text, -Session
          ]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3]).
:- use_module(library(lists), [append/2, append/3, member/2]).
:- use_module('../line', [tell_opening/4]).
:- use_module('../../pyperplan_runner', [choose_planner/3]).
:- use_module('../../world',
              [built_in_world/1, chosen_warden/3, load_world/2, plays_as/2, with_warden/4]).
:- use_module('../../model/state', [lone_puzzle/1, opening_state/2]).
:- use_module('../../model/table', [world_value/3]).
:- use_module('../../warden/mind', [mind_goal/2]).
:- use_module('../record').
:- use_module('../timeline', [moment_at/3, timeline_depth/3]).
:- use_module(replay, [replay/3]).
:- use_module(terms).
:- use_module('../../support/json_text', [json_text/2, text_json/2]).
:- use_module('../../support/storage', [lasting_file/1]).
:- use_module('../../support/text_bytes', [text_utf8/2]).

/** <module> A game as one JSON document, and back

A save holds each command with the Warden's answer to it. Loading replays them
with no planner, which checks them against the rules and rebuilds the history.
docs/saves.md describes the format.
*/

save_version(2).

% Format 2 adds the listener. Other games keep to format 1, which every release reads.
written_version(World, Version) :-
    (   ( world_value(World, listener, _) ; world_value(World, choice, _) )
    ->  Version = 2
    ;   Version = 1
    ).

% Raise this when a change of rule can make an old game replay differently.
rules_version(1).

%!  session_save(+Session, -Json:dict) is det.
%
%   Json is all that save_session/4 needs to continue Session.

session_save(Session, Json) :-
    session_world(Session, World),
    written_version(World, Version),
    rules_version(Rules),
    world_value(World, origin, Origin),
    origin_json(Origin, Source),
    world_value(World, title, Title),
    put_dict(title, Source, Title, WorldJson),
    options_json(Session, Options),
    session_timeline(Session, Timeline),
    timeline_depth(Timeline, Now, Last),
    moves_json(Timeline, 1, Now, Moves),
    Next is Now + 1,
    moves_json(Timeline, Next, Last, Undone),
    moment_at(Timeline, 0, moment(_, _, Start, _)),
    ( opening_state(World, Start) -> StartJson = null ; state_json(Start, StartJson) ),
    session_state(Session, State),
    state_json(State, StateJson),
    session_mind(Session, Mind),
    mind_json(Mind, MindJson),
    session_found(Session, Found),
    Plain = _{format: "echoes-save", version: Version, rules: Rules, world: WorldJson,
              options: Options, start: StartJson, moves: Moves, undone: Undone,
              state: StateJson, mind: MindJson, found: Found},
    (   session_chosen(Session, Planner-Reveal),
        \+ ( session_planner(Session, Planner), session_reveal(Session, Reveal) )
    ->  planner_json(Planner, Reveal, Began),
        put_dict(began, Plain, Began, Json)
    ;   Json = Plain
    ).

origin_json(origin(Name, Hash, Source), Json) :-
    source_json(Source, Own),
    atom_string(Name, NameText),
    put_dict(_{name: NameText, hash: Hash}, Own, Json).

source_json(built_in, _{}).
source_json(file(Path, Text), _{path: Path, text: Text}).
source_json(text(Text), _{text: Text}).
source_json(puzzle(_, Spec), _{puzzle: Spec}).

%!  max_save_bytes(-Bytes) is det.
%
%   A save of this size is still read. One that is written has at most three
%   quarters of it, which leaves room for another program's way with spaces.

max_save_bytes(16_000_000).

%!  save_text(+Json:dict, -Text:string) is det.
%
%   Text is the save Json, as it is written or handed out.
%
%   @throws echoes_error(limit, Message) if it would be too large to load.

save_text(Json, Text) :-
    json_text(Json, Text),
    text_utf8(Text, Bytes),
    max_save_bytes(Readable),
    Max is Readable * 3 // 4,
    (   string_length(Bytes, Size),
        Size > Max
    ->  format(string(Message), "this game and its world are too large for a save, which holds \c
                                 up to ~D bytes", [Max]),
        throw(echoes_error(limit, Message))
    ;   true
    ).

%!  options_json(+Session, -Json:dict) is det.
%
%   Json holds the options of Session, named as for a new game.

options_json(Session, Json) :-
    session_planner(Session, Planner),
    session_reveal(Session, Reveal),
    planner_json(Planner, Reveal, Changeable),
    session_world(Session, World),
    chosen_warden(World, Warden, Think),
    findall(Key-Value, ( member(Key-Value, [warden-Warden, think-Think]), Value \== none ), Choice),
    put_dict(Choice, Changeable, Json).

planner_json(Planner, Reveal, Json) :-
    (   Planner = pyperplan(Search, Chosen)
    ->  Name = pyperplan,
        ( Chosen == none -> Heuristic = null ; Heuristic = Chosen )
    ;   Name-Search-Heuristic = none-null-null
    ),
    Json = _{planner: Name, search: Search, heuristic: Heuristic, reveal: Reveal}.

moves_json(Timeline, First, Last, Moves) :-
    findall(Move,
            ( between(First, Last, Depth),
              moment_at(Timeline, Depth, moment(Command, Answer, _, _)),
              move_json(Command-Answer, Move)
            ),
            Moves).

%!  save_json(+Text, -Json:dict) is semidet.
%
%   Text has the outline of a save. It is not replayed, and so not checked.

save_json(Text, Json) :-
    catch(text_json(Text, Json), echoes_error(_, _), fail),
    is_dict(Json),
    _{format: "echoes-save", world: World, state: State, moves: Moves} :< Json,
    maplist(is_dict, [World, State]),
    is_list(Moves).

%!  save_summary(+Json:dict, -Summary:dict) is semidet.
%
%   Summary has the `world`, `kind`, `turn` and `moves` that slot_summaries/1 gives.

save_summary(Json, _{world: Title, kind: Kind, turn: Turn, moves: Count}) :-
    _{world: World, state: State, moves: Moves} :< Json,
    get_dict(name, World, Name),
    ( get_dict(title, World, Title) -> true ; Title = Name ),
    maplist(string, [Name, Title]),
    ( get_dict(puzzle, World, _) -> Kind = Name ; Kind = "world" ),
    get_dict(turn, State, Turn),
    integer(Turn),
    length(Moves, Count).

%!  save_session(+Text, +Confined:boolean, -Session, -Events:list) is det.
%
%   Session continues the game saved as Text. Events tell of anything that
%   could not be kept. If Confined, the save is not allowed to name a file.
%
%   @throws echoes_error(input, Message) for a damaged or newer save.

save_session(Text, Confined, Session, Events) :-
    text_session(Text, Confined, Session, Events, _).

%!  trusted_session(+Text, -Session) is det.
%
%   As save_session/4, but Session runs any student's classes that Text names.

trusted_session(Text, Session) :-
    text_session(Text, false, Loaded, Notices, Began),
    foldl(readmit, Notices, Loaded, Readmitted),
    (   Began = [heuristic_dropped(Heuristic)]
    ->  session_chosen(Loaded, pyperplan(Search, _)-Reveal),
        set_chosen_of_session(pyperplan(Search, Heuristic)-Reveal, Readmitted, Session)
    ;   Session = Readmitted
    ).

% Began has the notices for the options that the game began with.
text_session(Text, Confined, Session, Events, Began) :-
    catch(text_json(Text, Json), echoes_error(_, Cause), damaged(Cause)),
    (   is_dict(Json),
        _{format: "echoes-save", version: Version} :< Json,
        integer(Version),
        Version > 0
    ->  true
    ;   throw(echoes_error(input, "this is not a saved game, or it is damaged"))
    ),
    save_version(Known),
    (   Version > Known
    ->  format(string(Message),
               "this save is from a newer release (format ~d; this one reads up to ~d). \c
                Update the game to open it", [Version, Known]),
        throw(echoes_error(input, Message))
    ;   catch(( json_session(Json, Confined, Loaded, Events),
                with_beginning(Json, Loaded, Session, Began)
              ),
              error(type_error(_, _), _), fail)
    ->  true
    ;   damaged("a part of it is missing or malformed")
    ).

damaged(Cause) :-
    format(string(Message), "this save is damaged (~w)", [Cause]),
    throw(echoes_error(input, Message)).

json_session(Json, Confined, Session, Events) :-
    _{world: WorldJson, options: Options, rules: Rules, state: StateJson, found: Names} :< Json,
    json_world(WorldJson, Confined, Written),
    json_warden(Options, Written, World, Dismissed),
    json_planner(Options, Planner, Reveal, Dropped),
    json_state(StateJson, Final),
    json_ids(Names, Found),
    new_session(World, Planner, Reveal, Confined, Fresh),
    (   rules_version(Rules),
        get_dict(hash, WorldJson, Saved),
        string(Saved),
        atom_string(Hash, Saved),
        plays_as(Written, Hash)
    ->  Changed = false
    ;   Changed = true
    ),
    resumed(Json, Final, Changed, Fresh, Resumed, Notices),
    set_found_of_session(Found, Resumed, Session),
    append([Notices, Dropped, Dismissed], Events).

with_beginning(Json, Session0, Session, Dropped) :-
    ( get_dict(began, Json, Options) -> true ; get_dict(options, Json, Options) ),
    json_planner(Options, Planner, Reveal, Dropped),
    set_chosen_of_session(Planner-Reveal, Session0, Session).

% A world file that has been edited is used as it is now; one that is gone or
% broken gives way to the copy in the save.
json_world(Json, Confined, World) :-
    get_dict(name, Json, NameText),
    string(NameText),
    atom_string(Name, NameText),
    (   get_dict(puzzle, Json, Spec)
    ->  is_dict(Spec),
        load_world(puzzle(Name, Spec), World)
    ;   Confined == false,
        get_dict(path, Json, PathText),
        string(PathText),
        atom_string(Path, PathText),
        catch(lasting_file(Path), error(_, _), fail),
        catch(load_world(named(Path), World), echoes_error(_, _), fail)
    ->  true
    ;   get_dict(text, Json, Text)
    ->  string(Text),
        load_world(text(Name, Text), World)
    ;   built_in_world(Name)
    ->  load_world(named(Name), World)
    ;   damaged("its world is not one of this release")
    ).

% Saves are passed around, so one must never cause a file to be run.
json_warden(Options, Written, World, Events) :-
    ( get_dict(warden, Options, Text) -> json_ids([Text], [Named]) ; Named = none ),
    ( get_dict(think, Options, Think) -> integer(Think), Think > 0 ; Think = none ),
    (   memberchk(Named, [none, classic, listener])
    ->  Warden-Events = Named-[]
    ;   Warden-Events = listener-[warden_dropped(Named)]
    ),
    with_warden(Written, Warden, Think, World).

json_planner(Options, Planner, Reveal, Events) :-
    _{planner: Name, search: SearchText, heuristic: HeuristicText, reveal: Reveal} :< Options,
    memberchk(Reveal, [true, false]),
    (   Name == "none"
    ->  Planner-Events = none-[]
    ;   Name == "pyperplan",
        json_ids([SearchText], [Search]),
        (   HeuristicText == null
        ->  Heuristic-Events = none-[]
        ;   json_ids([HeuristicText], [Named]),
            (   sub_atom(Named, _, _, _, '.py:')
            ->  Heuristic-Events = none-[heuristic_dropped(Named)]
            ;   Heuristic-Events = Named-[]
            )
        ),
        choose_planner(Search, Heuristic, Planner)
    ).

%!  readmit(+Notice, +Session0, -Session) is det.
%
%   Session runs the file, if any, that save_session/4 dropped with Notice.

readmit(Notice, Session0, Session) :-
    (   Notice = heuristic_dropped(Heuristic)
    ->  session_planner(Session0, pyperplan(Search, _)),
        set_planner_of_session(pyperplan(Search, Heuristic), Session0, Session)
    ;   Notice = warden_dropped(Class)
    ->  session_world(Session0, Listening),
        chosen_warden(Listening, _, Think),
        with_warden(Listening, Class, Think, World),
        set_session_fields([world(World)], Session0, Session)
    ;   Session = Session0
    ).

resumed(Json, Final, Changed, Fresh, Session, Notices) :-
    _{start: StartJson, moves: MovesJson, undone: UndoneJson, mind: MindJson} :< Json,
    maplist(json_move, MovesJson, Moves),
    maplist(json_move, UndoneJson, Undone),
    json_mind(MindJson, Mind),
    session_world(Fresh, World),
    (   replayed(StartJson, Moves, Fresh, Played),
        session_state(Played, State),
        same_position(State, Final),
        (   with_undone(Undone, Played, Whole)
        ->  true
        ;   Changed-Whole = true-Played
        )
    ->  with_mind(Mind, Whole, Session),
        ( Changed == true -> Notices = [world_changed(whole)] ; Notices = [] )
    ;   ( Changed == false ; lone_puzzle(World) )
    ->  damaged("its moves do not lead to its final position")
    ;   fitted_state(World, Final, State)
    ->  restart_session(State, Fresh, Session),
        Notices = [world_changed(final)]
    ;   throw(echoes_error(input, "the world has changed since this save, and the player's \c
                                   room is no longer in it"))
    ).

replayed(StartJson, Moves, Fresh, Session) :-
    (   StartJson == null
    ->  tell_opening([opening], Fresh, Begun, _)
    ;   json_state(StartJson, Saved),
        session_world(Fresh, World),
        fitted_state(World, Saved, Start),
        replay([begin(Start)], Fresh, Begun)
    ),
    maplist(move_step(told), Moves, Steps),
    replay(Steps, Begun, Session).

with_undone(Undone, Session0, Session) :-
    session_timeline(Session0, Timeline),
    timeline_depth(Timeline, Now, _),
    maplist(move_step(move), Undone, Ahead),
    append(Ahead, [seek(Now)], Steps),
    replay(Steps, Session0, Session).

move_step(Name, Command-Answer, Step) :-
    Step =.. [Name, Command, Answer].

% The plan is checked before use like any cached one, so it needs no trust here.
with_mind(Mind, Session0, Session) :-
    session_world(Session0, World),
    mind_goal(Mind, Goal),
    (   ( Goal == null ; is_list(Goal) ; world_value(World, kind(Goal), room) )
    ->  set_mind_of_session(Mind, Session0, Session)
    ;   Session = Session0
    ).
