:- module(prover_link,
          [ link/0
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../adversary', [warden_goal/4, warden_position/3]).
:- use_module('../model/state', [opening_state/2]).
:- use_module('../model/table', [world_list/3]).
:- use_module('../pyperplan_runner', [warden_domain/1, warden_problem/4]).
:- use_module('../support/json_text', [json_text/2, text_json/2]).
:- use_module('../world', [load_world/2]).
:- autoload(proof, [prove_world/4]).

/** <module> The Prolog side of `echoes world`

Reads one request from `echoes/prover.py`: a line of JSON, and then the
world's text if it has no file. Writes lines of progress, and one reply.
*/

%!  link is det.
%
%   Answer the request on standard input.

link :-
    forall(member(Stream, [user_input, user_output]), set_stream(Stream, encoding(utf8))),
    prompt(_, ''),
    read_string(user_input, "\n", "", _, Header),
    read_string(user_input, _, Text),
    catch(answer(Header, Text, Reply), echoes_error(Kind, Message), error(Kind, Message, Reply)),
    send(Reply).

answer(Header, Text, Reply) :-
    text_json(Header, Request),
    _{op: Op, world: Written, has_text: HasText} :< Request,
    atom_string(Name, Written),
    (   HasText == true
    ->  load_world(text(Name, Text), World)
    ;   load_world(named(Name), World)
    ),
    reply(Op, Request, World, Reply).

error(Kind, Message, _{error: Message, input: Input}) :-
    ( Kind == input -> Input = true ; Input = false ).

reply("check", _, World, json{counts: Counts}) :-
    findall(json{kind: Kind, count: Count},
            ( (   member(Kind, [room, item, door, lever, chamber]),
                  Key = all(Kind)
              ;   Kind-Key = ending-endings
              ),
              world_list(World, Key, All),
              length(All, Count)
            ),
            Counts).
reply("pddl", Request, World, json{domain: Domain, problem: Problem}) :-
    opening_state(World, State),
    (   warden_position(World, State, Position)
    ->  first_goal(World, State, Position, Goal),
        warden_domain(Domain),
        warden_problem(World, Position, Goal, Problem)
    ;   get_dict(world, Request, Name),
        format(string(Message), "~w: this world has no Warden, so there is no task", [Name]),
        throw(echoes_error(input, Message))
    ).
reply("prove", Request, World, Proof) :-
    prove_world(World, Request, progress, Proof).

% A Warden that begins on its first post asks nothing until it makes for the next.
first_goal(World, State, position(Lair, _, _), Goal) :-
    warden_goal(World, State, _, First),
    world_list(World, posts, Posts),
    world_list(World, patrol, Patrol),
    (   member(Rooms, [[First], Posts, Patrol]),
        member(Goal, Rooms),
        Goal \== Lair
    ->  true
    ;   Goal = First
    ).

progress(Done, Total) :-
    send(json{done: Done, total: Total}).

send(Json) :-
    json_text(Json, Line),
    format("~w~n", [Line]),
    flush_output.
