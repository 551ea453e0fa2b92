:- module(world_requests,
          [ world_request/3             % +Op, +Request, -Reply
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../adversary', [goal_met/3, warden_goal/4]).
:- use_module('../language/dialogue', []).      % for its doubt about a synonym
:- use_module('../model/state', [opening_state/2]).
:- use_module('../model/table', [world_list/3, world_member/3, world_value/3]).
:- use_module('../warden/task', [warden_domain/2, warden_position/3, warden_problem/4]).
:- use_module('../support/json_text', [json_text/2]).
:- use_module('../world', [load_world/2, with_warden/4, world_doubts/3]).
:- autoload('../prover/proof', [prove_world/4]).

/** <module> Requests about a world, from `echoes world`

Each names a `world`, which is read from its file unless its `text` comes too.
While `world_prove` works it writes lines of `{"progress": [Done, Total]}`.
*/

%!  world_request(+Op, +Request:dict, -Reply:dict) is det.
%
%   Reply holds the world's `counts`, the `domain` and `problem` of its
%   Warden's first task, or a proof.

world_request(Op, Request, Reply) :-
    _{world: Written, text: Text} :< Request,
    atom_string(Name, Written),
    (   Text == null
    ->  load_world(named(Name), World)
    ;   load_world(text(Name, Text), World)
    ),
    reply(Op, Request, World, Reply).

reply(world_check, Request, World, json{counts: Counts, doubts: Doubts, format: Format}) :-
    get_dict(world, Request, Name),
    world_doubts(World, Name, Doubts),
    world_value(World, format, Format),
    findall(json{kind: Kind, count: Count},
            ( (   member(Kind, [room, item, door, lever, chamber]),
                  Key = all(Kind)
              ;   Kind-Key = ending-endings
              ),
              world_list(World, Key, All),
              length(All, Count)
            ),
            Counts).
reply(world_pddl, Request, World, json{domain: Domain, problem: Problem}) :-
    opening_state(World, State),
    (   warden_position(World, State, Position)
    ->  first_goal(World, State, Goal),
        warden_domain(World, Domain),
        warden_problem(World, Position, Goal, Problem)
    ;   get_dict(world, Request, Name),
        format(string(Message), "~w: this world has no Warden, so there is no task", [Name]),
        throw(echoes_error(input, Message))
    ).
reply(world_prove, Request, World, Proof) :-
    _{warden: Name, think: Nodes} :< Request,
    ( Name == null -> Warden = none ; atom_string(Warden, Name) ),
    ( Nodes == null -> Think = none ; Think = Nodes ),
    with_warden(World, Warden, Think, Chosen),
    prove_world(Chosen, Request, progress, Proof).

% A Warden that begins on its first post asks nothing until it makes for the next.
first_goal(World, State, Goal) :-
    warden_goal(World, State, _, First),
    world_list(World, posts, Posts),
    world_list(World, patrol, Patrol),
    findall(Want, world_member(World, wants, _-Want), Wants),
    (   member(Goals, [[First], Posts, Patrol, Wants]),
        member(Goal, Goals),
        \+ goal_met(World, State, Goal)
    ->  true
    ;   Goal = First
    ).

progress(Done, Total) :-
    json_text(_{progress: [Done, Total]}, Line),
    writeln(Line),
    flush_output.
