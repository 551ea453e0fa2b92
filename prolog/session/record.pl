:- module(session,
          [ new_session/5,              % +World, +Planner, +Reveal, +Confined, -Session
            record_moment/3,            % +Moment, +Session0, -Session
            travel_in_time/3,           % +Depth, +Session0, -Session
            restart_session/3,          % +State, +Session0, -Session
            record_entry/3,             % +Entry, +Session0, -Session
            fork_session/2,             % +Session, -Twin
            release_session/1,          % +Session
            session_world/2, session_confined/2,
            session_planner/2, set_planner_of_session/3,
            session_reveal/2, set_reveal_of_session/3,
            session_chosen/2, set_chosen_of_session/3,
            session_fair/2, set_fair_of_session/3,
            session_timeline/2, set_timeline_of_session/3,
            session_story/2, session_state/2, set_session_fields/3,
            session_mind/2, set_mind_of_session/3,
            session_talk/2, set_talk_of_session/3,
            session_found/2, set_found_of_session/3,
            session_nudged/2, set_nudged_of_session/3,
            session_hint/2, set_hint_of_session/3,
            session_transcript/2, set_transcript_of_session/3,
            session_wordiness/2, set_wordiness_of_session/3,
            session_quit/2, set_quit_of_session/3
          ]).
:- use_module(library(ordsets), [ord_add_element/3]).
:- use_module(library(record)).
:- use_module('../warden/mind', [forget_plan/2, make_mind/2, mind_trouble/2, set_trouble_of_mind/3]).
:- use_module(story, [add_entry/3, clear_story/2, fork_story/2, new_story/1, release_story/1]).
:- use_module(timeline).
:- use_module('../model/state', [opening_state/2, state_ending/2]).
:- use_module('../language/dialogue', [new_talk/1]).
:- use_module('../support/inlining', [inline/1]).

/** <module> One game in progress

Everything about a game that is not a rule, as one small term.

  | planner     | pyperplan(Search, Heuristic), or `none`                   |
  | chosen      | Planner-Reveal as the game began, or `none` if not known  |
  | confined    | `true` if the player may name no file, as over HTTP       |
  | fair        | `true` during a line that may do nothing but play         |
  | state, mind | the present                                               |
  | talk        | what `it`, `again` and `oops` refer to                    |
  | found       | the endings reached so far, across restarts               |
  | nudged      | `true` once a hint has been given in this position        |
  | hint, quit  | what the last line hinted, and whether it asked to stop   |
  | transcript  | the file that the story is copied to, or `none`           |
  | wordiness   | `verbose`, `brief` or `superbrief`                        |
*/

:- record session(world, planner, reveal, confined, timeline, story, state, mind, talk,
                  found=[], nudged=false, hint=null, quit=false, transcript=none, chosen=none,
                  fair=false, wordiness=verbose).
:- inline(record(session)).

%!  new_session(+World, +Planner, +Reveal:boolean, +Confined:boolean, -Session) is det.
%
%   Session is at the opening of World, with nothing told yet.

new_session(World, Planner, Reveal, Confined, Session) :-
    opening_state(World, State),
    new_timeline(State, Timeline),
    new_story(Story),
    make_mind([], Mind),
    new_talk(Talk),
    make_session([ world(World), planner(Planner), reveal(Reveal), confined(Confined),
                   timeline(Timeline), story(Story), state(State), mind(Mind), talk(Talk)
                 ],
                 Session).

%!  record_moment(+Moment, +Session0, -Session) is det.
%
%   Moment is the new present.

record_moment(Moment, Session0, Session) :-
    Moment = moment(_, _, State, Mind),
    session_timeline(Session0, Timeline0),
    advance(Moment, Timeline0, Timeline),
    arrive(Timeline, State, Mind, Session0, Session1),
    (   state_ending(State, none)
    ->  Session = Session1
    ;   state_ending(State, Ending),
        session_found(Session1, Found0),
        ord_add_element(Found0, Ending, Found),
        set_found_of_session(Found, Session1, Session)
    ).

arrive(Timeline, State, Mind) -->
    set_timeline_of_session(Timeline),
    set_state_of_session(State),
    set_mind_of_session(Mind),
    set_nudged_of_session(false),
    set_hint_of_session(null).

%!  travel_in_time(+Depth, +Session0, -Session) is semidet.
%
%   Undo or redo until Depth commands stand. Going back clears the Warden's
%   cached plan; going forward brings back the one it had then.

travel_in_time(Depth, Session0, Session) :-
    session_timeline(Session0, Timeline0),
    seek(Depth, Timeline0, Timeline),
    moment_at(Timeline, Depth, moment(_, _, State, MindThen)),
    session_mind(Session0, MindNow),
    (   timeline_depth(Timeline0, Now, _),
        Depth > Now
    ->  mind_trouble(MindNow, Trouble),
        set_trouble_of_mind(Trouble, MindThen, Mind)
    ;   forget_plan(MindNow, Mind)
    ),
    arrive(Timeline, State, Mind, Session0, Session).

%!  restart_session(+State, +Session0, -Session) is det.
%
%   Begin again from State, with no history. Options and found endings stay.

restart_session(State, Session0, Session) :-
    session_timeline(Session0, Timeline0),
    session_mind(Session0, Mind0),
    session_story(Session0, Story0),
    rewind(State, Timeline0, Timeline),
    forget_plan(Mind0, Mind),
    new_talk(Talk),
    clear_story(Story0, Story),
    arrive(Timeline, State, Mind, Session0, Session1),
    set_session_fields([story(Story), talk(Talk)], Session1, Session).

%!  record_entry(+Entry, +Session0, -Session) is det.
%
%   Add Entry to the story.

record_entry(Entry, Session0, Session) :-
    session_story(Session0, Story0),
    add_entry(Entry, Story0, Story),
    set_story_of_session(Story, Session0, Session).

%!  fork_session(+Session, -Twin) is det.
%
%   Twin is the same game, and goes its own way. It writes to no transcript.

fork_session(Session, Twin) :-
    session_timeline(Session, Timeline),
    session_story(Session, Story),
    fork_timeline(Timeline, OwnTimeline),
    fork_story(Story, OwnStory),
    set_session_fields([timeline(OwnTimeline), story(OwnStory), transcript(none)], Session, Twin).

%!  release_session(+Session) is det.
%
%   Free the memory of a game that will not be used again.

release_session(Session) :-
    session_timeline(Session, Timeline),
    session_story(Session, Story),
    release_timeline(Timeline),
    release_story(Story).
