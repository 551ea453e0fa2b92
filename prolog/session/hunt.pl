:- module(hunt,
          [ hunt_dungeon/3,             % +Choice, -Text, -Win
            score_note/2                % +Session, -Note
          ]).
:- use_module(hints, [sure_win/2]).
:- use_module(record, [session_state/2, session_world/2]).
:- use_module('../model/state', [state_ending/2, state_turn/2]).
:- use_module('../model/table', [world_value/3]).
:- use_module('../rulebook/scoring', [score/3]).
:- use_module('../support/worker', [worker_request/4]).
:- use_module('../world', [load_world/2]).

/** <module> The Hunt: Python drafts a dungeon, and it is offered once it has been won
*/

max_drafts(30).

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
    (   catch(sure_win(World, Found), planner_fault(Cause),
              reject("the Hunt needs the planner: ~w", [Cause]))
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
