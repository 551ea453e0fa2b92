:- module(searches,
          [ session_searches/2,         % +Session, -Searches
            planner_fault/2             % +Session, -Message
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(record, [session_planner/2, session_timeline/2, session_world/2]).
:- use_module(timeline, [moment_at/3, timeline_depth/3]).
:- use_module('../model/state', [state_turn/2]).
:- use_module('../model/table', [world_value/3]).
:- use_module('../rules', [player_step/5]).
:- use_module('../warden/mind',
              [make_mind/2, mind_goal/2, mind_plan/2, mind_search/2, mind_trouble/2, think/7]).
:- use_module('../warden/task', [warden_position/3]).
:- autoload('../listener/senses', [picture/3]).

/** <module> Every problem that the Warden met in a game, for the lab

A history holds the state after each turn, and the Warden plans in the middle
of one. So the player's half is played again.
*/

%!  session_searches(+Session, -Searches:list) is det.
%
%   Searches has a search(Turn, Position, Goal, Expanded, Steps) for each time
%   that the planner was asked, up to the present. Steps is `none` for no plan.

session_searches(Session, Searches) :-
    session_timeline(Session, Timeline),
    timeline_depth(Timeline, Now, _),
    findall(Depth, between(1, Now, Depth), Depths),
    make_mind([], Mind),
    foldl(turn_search(Session), Depths, Mind-Searches, _-[]).

turn_search(Session, Depth, Mind0-Searches, Mind-Rest) :-
    session_world(Session, World),
    session_timeline(Session, Timeline),
    Earlier is Depth - 1,
    moment_at(Timeline, Earlier, moment(_, _, Before, _)),
    moment_at(Timeline, Depth, moment(Command, Answer, _, _)),
    player_step(World, Command, Before, State, _),
    state_turn(State, Turn),
    (   world_value(World, listener, _)
    ->  Mind = Mind0,
        phrase(recorded(Answer, World, State, Turn), Searches, Rest)
    ;   session_planner(Session, Planner),
        think(World, Planner, State, Mind0, Mind, Again, _),
        phrase(repeated(Again, Mind0, Mind, Turn), Searches, Rest)
    ).

% A listener's answer is its search, so this holds for a student's classes too, and runs none.
recorded(Answer, World, State, Turn) -->
    (   { Answer = resolve(_, Goals, Steps, Expanded) }
    ->  { picture(World, State, Picture), warden_position(World, Picture, Position) },
        [search(Turn, Position, Goals, Expanded, Steps)]
    ;   []
    ).

% The classic Warden's answer is one step, so it has to think the game through again.
repeated(Answer, Mind0, Mind, Turn) -->
    (   { mind_search(Mind, search(Position, Expanded, _)),
          mind_goal(Mind, Goal),
          \+ ( mind_search(Mind0, search(Position, _, _)), mind_goal(Mind0, Goal) )
        }
    ->  { Answer = step(Step) -> mind_plan(Mind, Plan), Steps = [Step|Plan] ; Steps = none },
        [search(Turn, Position, Goal, Expanded, Steps)]
    ;   []
    ).

%!  planner_fault(+Session, -Message:string) is semidet.
%
%   The planner, or a student's class, failed on some turn that was played in this
%   process. The Warden then patrolled, so the game says nothing of its wits.

planner_fault(Session, Message) :-
    session_timeline(Session, Timeline),
    timeline_depth(Timeline, Now, _),
    between(1, Now, Depth),
    moment_at(Timeline, Depth, moment(_, _, _, Mind)),
    mind_trouble(Mind, fault(_, Message)),
    !.
