:- module(hunt,
          [ hunt_dungeon/3,             % +Choice, -Text, -Win
            score_note/2                % +Session, -Note
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(heaps), [add_to_heap/4, get_from_heap/4, singleton_heap/3]).
:- use_module(library(lists), [member/2, reverse/2]).
:- use_module(record, [session_state/2, session_world/2]).
:- use_module('../model/logic', [plain_test/3]).
:- use_module('../model/ripples', [ripple/4]).
:- use_module('../model/state').
:- use_module('../model/table', [world_list/3, world_member/3, world_value/3]).
:- use_module('../pyperplan_runner', [planner_for/4]).
:- use_module('../rulebook', [possible_action/3]).
:- use_module('../rulebook/scoring', [score/3]).
:- use_module('../rules', [player_step/5, warden_step/5]).
:- use_module('../support/worker', [worker_request/4]).
:- use_module('../warden/mind', [make_mind/2, mind_trouble/2, think/7]).
:- use_module('../world', [load_world/2]).

/** <module> The Hunt: Python drafts a dungeon, and it is offered once it has been won

The win is sought against the default Warden and counted in positions, so the
dungeon depends on neither the player's options nor the machine.
*/

max_drafts(30).
positions_a_step(6).                    % of the shortest theft, before a draft is given up

%!  hunt_dungeon(+Choice:dict, -Text:string, -Win:list) is det.
%
%   Text is the world for Choice's `seed`, `difficulty` and `rooms`, each of
%   which may be missing. The commands of Win have been played in it.
%
%   @throws echoes_error(input, Message)

hunt_dungeon(Choice, Text, Win) :-
    (   get_dict(Key, Choice, _),
        \+ memberchk(Key, [seed, difficulty, rooms])
    ->  reject("a hunt has no option called '~w'. Choose from: seed, difficulty, rooms", [Key])
    ;   first_won(0, Choice, Text, Win)
    ).

first_won(Number, Choice0, Text, Win) :-
    put_dict(draft, Choice0, Number, Wanted),
    ask_python(draft, Wanted, Reply),
    _{seed: Seed, text: Draft} :< Reply,
    load_world(text(world, Draft), World),
    (   theft(World, Found)
    ->  Text-Win = Draft-Found
    ;   Next is Number + 1,
        max_drafts(Max),
        Next < Max
    ->  put_dict(seed, Choice0, Seed, Choice),
        first_won(Next, Choice, Text, Win)
    ;   reject("no dungeon of the seed ~w could be won. Try another", [Seed])
    ).

% The planner's worker serves, so that a hunt starts one Python and not two.
ask_python(Question, View, Answer) :-
    worker_request(planner(hunt), _{op: advise, kind: hunt, question: Question, view: View}, 30, Reply),
    (   Reply = fault(Kind, Message)
    ->  ( Kind == error -> reject("~w", [Message]) ; reject("the Hunt needs Python: ~w", [Message]) )
    ;   Reply = ok(Answer)
    ).

reject(Format, Arguments) :-
    format(string(Message), Format, Arguments),
    throw(echoes_error(input, Message)).

%   theft(+World, -Commands) is semidet.
%
%   A best-first search for a way out with the two poorest treasures.

theft(World, Commands) :-
    legs(World, Legs),
    planner_for(World, none, none, Planner),
    opening_state(World, State),
    make_mind([], Mind),
    steps_left(Legs, State, Steps),
    positions_a_step(Each),
    Budget is Each * Steps,
    singleton_heap(Open, 0, node(State, Mind, [])),
    search(Budget, World-Planner-Legs, Open, Backwards),
    reverse(Backwards, Commands).

% A leg is leg(Item, Near, Later): how far each room is from its end, and the steps after it.
legs(World, Legs) :-
    world_list(World, treasures, [First, Second|_]),
    world_list(World, endings, [ending(_, _, Conditions)|_]),
    once(plain_test(Conditions, true, room(player) = WayOut)),
    ripple(next_room(World), WayOut, 100, Near),
    foldl(leg_before(World), [Second, First], [leg(none, Near, 0)], Legs).

leg_before(World, Item, Legs, [leg(Item, Near, Later)|Legs]) :-
    world_value(World, home(Item), in(Room)),
    ripple(next_room(World), Room, 100, Near),
    Legs = [leg(_, Onward, Then)|_],
    memberchk(at(Room, Steps, _), Onward),
    Later is 1 + Steps + Then.

next_room(World, Room, Direction, Next, 1) :-
    world_member(World, neighbours(Room), Next-Direction).

steps_left(Legs, State, Steps) :-
    once(( member(leg(Item, Near, Later), Legs), \+ carried(State, Item) )),
    state_room(State, Room),
    memberchk(at(Room, Far, _), Near),
    Steps is Far + Later.

% The open list holds positions before the Warden's reply, which is the dear half of a turn.
search(Budget, Task, Open0, Commands) :-
    Budget > 0,
    get_from_heap(Open0, _, node(State0, Mind0, Past), Open1),
    Task = World-Planner-Legs,
    think(World, Planner, State0, Mind0, Mind, Answer, _),
    (   mind_trouble(Mind, fault(_, Message))
    ->  reject("the Hunt needs the planner: ~w", [Message])
    ;   warden_step(World, Answer, State0, State, _)
    ),
    (   state_ending(State, Ending),
        world_value(World, ending(Ending), ending(win, _))
    ->  Commands = Past
    ;   findall(Command, ( possible_action(World, State, Command), useful(Command, Legs) ), Choices),
        foldl(add_choice(Task, node(State, Mind, Past)), Choices, Open1, Open),
        Left is Budget - 1,
        search(Left, Task, Open, Commands)
    ).

useful(Command, Legs) :-
    (   Command = take(Item)
    ->  memberchk(leg(Item, _, _), Legs)
    ;   memberchk(Command, [go(_), sneak(_), open(_), hide, wait])
    ).

add_choice(World-_-Legs, node(State0, Mind, Past), Command, Open0, Open) :-
    player_step(World, Command, State0, State, _),
    steps_left(Legs, State, Steps),
    state_turn(State, Turn),
    state_health(State, Health),
    ( memberchk(Command, [sneak(_), open(_), hide]) -> Din = 0 ; Din = 1 ),
    Cost is 4 * Steps + Turn + Din - Health // 4,
    add_to_heap(Open0, Cost, node(State, Mind, [Command|Past]), Open).

%!  score_note(+Session, -Note:string) is semidet.
%
%   Session is a hunt that has been won. Its score is kept, and Note compares it.

score_note(Session, Note) :-
    session_world(Session, World),
    session_state(Session, State),
    state_ending(State, Ending),
    world_value(World, ending(Ending), ending(win, _)),
    score(World, State, Score),
    world_value(World, title, Title),
    state_turn(State, Turns),
    catch(( ask_python(score, _{title: Title, score: Score, turns: Turns}, Reply),
            get_dict(text, Reply, Note)
          ),
          echoes_error(_, Cause),
          string_concat("Your score could not be kept: ", Cause, Note)),
    Note \== "".
