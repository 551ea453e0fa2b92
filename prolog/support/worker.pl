:- module(worker,
          [ worker_request/4,           % +Work, +Request, +Seconds, -Reply
            replace_workers/1           % :Answer
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(json_text, [json_text/2, python_json/2]).
:- use_module(queueing, [in_turn/3]).
:- use_module(storage, [product_file/2]).
:- autoload(library(process), [process_create/3, process_group_kill/2, process_wait/3]).

/** <module> Python workers

The only module that starts processes. A worker runs `echoes/worker.py` and
answers one JSON line with another. It starts on first need, serves one
request at a time, and is kept for the next unless it misbehaves. A pool
grows only when all its workers are busy.

No worker outlives Prolog, even after `kill -9`. Each has a guard, a shell
that waits on a pipe from Prolog and kills the worker when the pipe closes.
The worker could not be left to notice for itself: it may be deep in a solver.
The guard also removes the folder of a `sat` search that it has cut short.
*/

:- meta_predicate replace_workers(2).

:- dynamic
    stand_in/1,                         % Answer
    idle/2,                             % Pool, Worker
    faults/3.                           % Task, Count in a row, Fault-Time of the last

max_idle_workers(8).
max_reply_bytes(16_000_000).

%!  worker_request(+Work, +Request:dict, +Seconds:number, -Reply) is det.
%
%   Work is planner(Task), where the ground Task is what makes plans quick or
%   slow, or `adviser`. Once its turn has come, the worker has Seconds, so a
%   crowd can delay a reply but not change it. Reply is ok(Dict) or
%   fault(Kind, Message), where Kind is `missing`, `crashed`, `timeout`,
%   `nonsense`, or `error` if Python raised one.

worker_request(_, Request, _, Reply) :-
    stand_in(Answer),
    !,
    json_text(Request, Line),
    (   call(Answer, Line, Text),
        catch(python_json(Text, Json), echoes_error(_, _), fail),
        json_reply(Json, Outcome)
    ->  Reply = Outcome
    ;   cause_fault(nonsense, Kind, Message),
        Reply = fault(Kind, Message)
    ).
worker_request(planner(Task), Request, Seconds, Reply) :-
    in_turn(planner, Task, request_with_back_off(Task, Request, Seconds, Outcome)),
    Reply = Outcome.
worker_request(adviser, Request, Seconds, Reply) :-
    variant_sha1(Request, Question),
    in_turn(adviser, Question, request(adviser, Request, Seconds, Outcome)),
    Reply = Outcome.

%!  replace_workers(:Answer) is det.
%
%   From now on call(Answer, RequestText, ReplyText) does a worker's job, with no
%   clock. It is for a Python that embeds this Prolog and has limits of its own.

replace_workers(Answer) :-
    asserta(stand_in(Answer)).


                /*******************************
                *           BACK-OFF           *
                *******************************/

%   The planner is asked every turn, so a broken one must cost little, yet a
%   mended one must be noticed at once. Faults are counted by task, so that a
%   huge world or a student's endless loop does not affect other games.

request_with_back_off(Task, Request, Seconds, Reply) :-
    (   faults(Task, Count, Last)
    ->  true
    ;   Count = 0,
        Last = none
    ),
    (   resting(Count, Last, Fault)
    ->  Reply = Fault
    ;   patience(Count, Last, Seconds, Allowed),
        request(planner, Request, Allowed, Reply),
        note_reply(Reply, Task, Count)
    ).

% After a whole game's worth of faults, try only once a second.
resting(Count, Fault-Time, Fault) :-
    Count >= 30,
    get_time(Now),
    Now < Time + 1.

% After a timeout, wait briefly. The 8th, 16th, 32nd... try gets its full
% time, in case the planner is slow and not hung.
patience(Count, Last, Seconds, Allowed) :-
    (   Last = fault(timeout, _)-_,
        \+ ( Count >= 8, popcount(Count) =:= 1 )
    ->  Allowed is min(Seconds, 0.75)
    ;   Allowed = Seconds
    ).

note_reply(Reply, Task, Count0) :-
    retractall(faults(Task, _, _)),
    (   Reply = fault(Kind, _),
        Kind \== error
    ->  Count is Count0 + 1,
        get_time(Now),
        asserta(faults(Task, Count, Reply-Now))
    ;   true
    ).


                /*******************************
                *             POOLS            *
                *******************************/

request(Pool, Request, Seconds, Reply) :-
    get_time(Now),
    Deadline is Now + Seconds,
    catch(ask_pool(Pool, Request, Deadline, Reply),
          worker_fault(Kind, Message),
          Reply = fault(Kind, Message)).

ask_pool(Pool, Request, Deadline, Reply) :-
    setup_call_catcher_cleanup(take_worker(Pool, Worker),
                               once(exchange(Worker, Request, Deadline, Reply)),
                               Catcher,
                               release(Catcher, Pool, Worker)).

take_worker(Pool, Worker) :-
    (   retract(idle(Pool, Idle))
    ->  (   fit(Idle)
        ->  Worker = Idle
        ;   stop(Idle),
            take_worker(Pool, Worker)
        )
    ;   with_mutex(worker, start(Worker))   % or one child might inherit another's pipes
    ).

% An idle worker that has something to say has died, or is talking nonsense.
fit(worker(Pid, _, From, _)) :-
    running_child(Pid),
    wait_for_input([From], [], 0).

% False also in a forked Python, which inherits its parent's idle/2.
running_child(Pid) :-
    catch(process_wait(Pid, timeout, [timeout(0)]), error(_, _), fail).

release(Catcher, Pool, Worker) :-
    (   Catcher == exit,
        aggregate_all(count, idle(Pool, _), Count),
        max_idle_workers(Max),
        Count < Max
    ->  asserta(idle(Pool, Worker))
    ;   stop(Worker)
    ).


                /*******************************
                *           PROCESSES          *
                *******************************/

start(worker(Pid, To, From, guard(Guard, Lifeline))) :-
    python(Python),
    worker_script(Script),
    executable(Python, Program),
    catch(process_create(Program, [Script],
                         [ stdin(pipe(To)), stdout(pipe(From)), stderr(null),
                           environment(['PYTHONHASHSEED'=0]),
                           detached(true), process(Pid)
                         ]),
          error(_, _),
          fault(no_python(Python))),
    set_stream(To, encoding(utf8)),
    set_stream(From, encoding(octet)),
    Watch = 'read -r line; kill -s KILL -- "-$0"; rm -rf -- "${TMPDIR:-/tmp}/echoes-sat-$0"-*',
    process_create('/bin/sh', ['-c', Watch, Pid],
                   [ stdin(pipe(Lifeline)), stdout(null), stderr(null),
                     detached(true), process(Guard)
                   ]).

python(Python) :-
    (   getenv('ECHOES_PYTHON', Python),
        Python \== ''
    ->  true
    ;   current_prolog_flag(echoes_python, Python)  % the Python that embeds this Prolog
    ->  true
    ;   product_file('../.venv/bin/python', Python),
        exists_file(Python)
    ->  true
    ;   Python = python3
    ).

executable(Python, Program) :-
    (   file_base_name(Python, Python)
    ->  Program = path(Python)
    ;   Program = Python
    ).

worker_script(Script) :-
    (   product_file('../bridge/echoes/worker.py', Script),
        exists_file(Script)
    ->  true
    ;   product_file('../../worker.py', Script)     % in a wheel
    ).

stop(worker(Pid, To, From, guard(Guard, Lifeline))) :-
    (   running_child(Pid)
    ->  process_group_kill(Pid, kill)
    ;   true
    ),
    close(Lifeline, [force(true)]),
    close(To, [force(true)]),
    close(From, [force(true)]),
    reap(Pid),
    reap(Guard).

reap(Pid) :-
    catch(process_wait(Pid, _, []), error(_, _), true).


                /*******************************
                *           MESSAGES           *
                *******************************/

exchange(worker(_, To, From, _), Request, Deadline, Reply) :-
    flag(worker_request_id, Id, Id + 1),
    put_dict(id, Request, Id, Numbered),
    json_text(Numbered, Line),
    catch(( send(To, Line, 0, Deadline),
            receive(From, Deadline, 0, Chunks)
          ),
          error(Error, _),
          stream_fault(Error)),
    atomics_to_string(Chunks, Text),
    (   catch(python_json(Text, Json), echoes_error(_, _), fail),
        is_dict(Json),
        get_dict(id, Json, Id),
        json_reply(Json, Reply)
    ->  true
    ;   fault(nonsense)
    ).

json_reply(Json, ok(Answer)) :-
    get_dict(ok, Json, Answer),
    is_dict(Answer).
json_reply(Json, fault(error, Message)) :-
    _{fault:"error", message:Message} :< Json.
json_reply(Json, _) :-
    _{fault:"missing", message:Message} :< Json,
    throw(worker_fault(missing, Message)).  % only a new Python will see a new installation

% A stream's timeout limits one wait only, so both directions work in chunks.
send(To, Line, Sent, Deadline) :-
    limit_wait(To, Deadline),
    (   sub_string(Line, Sent, 8192, _, Chunk)
    ->  write(To, Chunk),
        Next is Sent + 8192,
        send(To, Line, Next, Deadline)
    ;   sub_string(Line, Sent, _, 0, Rest),
        write(To, Rest),
        nl(To),
        flush_output(To)
    ).

receive(From, Deadline, Received0, [Chunk|Chunks]) :-
    limit_wait(From, Deadline),
    fill_buffer(From),
    read_pending_codes(From, Codes, []),
    string_codes(Chunk, Codes),
    string_length(Chunk, Length),
    Received is Received0 + Length,
    (   Length =:= 0
    ->  fault(crashed)
    ;   memberchk(0'\n, Codes)
    ->  Chunks = []
    ;   max_reply_bytes(Max),
        Received > Max
    ->  fault(nonsense)
    ;   receive(From, Deadline, Received, Chunks)
    ).

limit_wait(Stream, Deadline) :-
    get_time(Now),
    (   Now < Deadline
    ->  Seconds is Deadline - Now,
        set_stream(Stream, timeout(Seconds))
    ;   fault(timeout)
    ).

stream_fault(Error) :-
    (   Error = timeout_error(_, _)
    ->  fault(timeout)
    ;   fault(crashed)
    ).

fault(Cause) :-
    cause_fault(Cause, Kind, Message),
    throw(worker_fault(Kind, Message)).

cause_fault(timeout, timeout, "Python did not answer in time").
cause_fault(crashed, crashed, "Python stopped before it answered").
cause_fault(nonsense, nonsense, "Python's answer made no sense").
cause_fault(no_python(Python), missing, Message) :-
    format(string(Message), "~w cannot be run", [Python]).
