:- module(insight,
          [ mind_view/2,                % +Session, -View
            mind_problem/3,             % +Session, -Sent, -Text
            insight/3                   % +Question, +Session, -Event
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module('../warden/mind').
:- use_module(record).
:- use_module(timeline, [timeline_depth/3]).
:- use_module('../adversary', [goal_conditions/2, warden_goal/4]).
:- use_module('../model/state', [state_ending/2, state_wits/2, warden_room/2]).
:- use_module('../language/view', [step_text/2]).
:- use_module('../warden/task', [warden_position/3, warden_problem/4]).
:- autoload(listener_view, [hindsight/2, listener_view/3]).
:- autoload('../listener/goals', [chosen_goals/5]).
:- autoload('../listener/senses', [picture/3]).

/** <module> The Warden's mind, laid open for students
*/

%!  mind_view(+Session, -View:dict) is semidet.
%
%   View has the Warden's room, phase, goal, the step that it just took, the
%   rest of its plan, their source, and what the search cost. Fails in a world
%   without a Warden.

mind_view(Session, View) :-
    listens(Session),
    !,
    session_timeline(Session, Timeline),
    timeline_depth(Timeline, Now, _),
    listener_view(Session, Now, View).
mind_view(Session, View) :-
    session_state(Session, State),
    warden_room(State, Room),
    session_mind(Session, Mind),
    purpose(Session, Mind, Phase, Goal),
    mind_source(Mind, Source),
    mind_plan(Mind, Steps),
    maplist(step_text, Steps, Plan),
    (   mind_step(Mind, none)
    ->  Taken = null
    ;   mind_step(Mind, Step),
        step_text(Step, Taken)
    ),
    (   mind_search(Mind, search(_, Expanded, Remembered))
    ->  true
    ;   Expanded-Remembered = null-false
    ),
    ( atom(Goal) -> Target = Goal ; Target = null ),
    ( Goal == null -> Wanted = [] ; goal_conditions(Goal, Wanted) ),
    maplist(step_text, Wanted, Goals),
    View = warden{room: Room, phase: Phase, goal: Target, goals: Goals, step: Taken, plan: Plan,
                  source: Source, expanded: Expanded, remembered: Remembered, thinking: false}.

listens(Session) :-
    session_state(Session, State),
    \+ state_wits(State, none).

% When it was not asked this turn, its purpose is what it would choose now.
purpose(Session, Mind, Phase, Goal) :-
    (   ( session_planner(Session, none) ; mind_trouble(Mind, fault(_, _)) )
    ->  Phase-Goal = null-null
    ;   mind_source(Mind, null)
    ->  session_world(Session, World),
        session_state(Session, State),
        warden_goal(World, State, Phase, Goal)
    ;   mind_phase(Mind, Phase),
        mind_goal(Mind, Goal)
    ).

%!  mind_problem(+Session, -Sent:boolean, -Text:string) is semidet.
%
%   Text is the PDDL problem that the Warden's plan answers. With no plan,
%   Sent is `false` and Text is the problem that it would send from here.

mind_problem(Session, Sent, Text) :-
    session_world(Session, World),
    session_mind(Session, Mind),
    (   mind_search(Mind, search(Position, _, _)),
        is_list(Position)               % a journal of format 1 may spell it otherwise
    ->  Sent = true,
        mind_goal(Mind, Goal)
    ;   Sent = false,
        session_state(Session, State),
        (   listens(Session)
        ->  picture(World, State, Known),
            state_wits(State, Wits),
            chosen_goals(World, Known, Wits, _, Goal)
        ;   Known = State,
            warden_room(State, _),
            warden_goal(World, State, _, Goal)
        ),
        warden_position(World, Known, Position)
    ),
    warden_problem(World, Position, Goal, Text).

%!  insight(+Question, +Session, -Event) is det.
%
%   Event answers the command `plan`, `pddl` or `replay`.

insight(replay, Session, Event) :-
    !,
    session_state(Session, State),
    (   \+ listens(Session)
    ->  Event = refused(no_hindsight)
    ;   state_ending(State, none),
        session_reveal(Session, false)
    ->  Event = refused(early_hindsight)
    ;   hindsight(Session, Frames),
        Event = hindsight(Frames)
    ).
insight(Question, Session, Event) :-
    (   Question == plan,
        mind_view(Session, View)
    ->  session_planner(Session, Planner),
        ( listens(Session) -> Event = wits(View, Planner) ; Event = mind(View, Planner) )
    ;   mind_problem(Session, Sent, Text)
    ->  Event = pddl(Sent, Text)
    ;   Event = no_warden
    ).
