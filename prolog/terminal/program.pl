:- module(program,
          [ run_program/1               % :Goal
          ]).
:- use_module(screen, [printable/2]).

/** <module> How a command that runs in Prolog ends

The statuses are those of `echoes/cli/__init__.py`.
*/

:- meta_predicate run_program(0).

%!  run_program(:Goal) is det.
%
%   Run Goal. Bad input, or output that cannot be written, gives a short
%   message and halts with status 2. If the reader has gone, as `head` does,
%   the status is 141 and nothing is said.

run_program(Goal) :-
    on_signal(xfsz, _, ignore),         % so that a quota is an error of the write that meets it
    catch(( Goal, flush_output(user_output) ), Error, stop(Error)).

stop(Error) :-
    (   Error = echoes_error(_, Message)
    ->  complain(Message)
    ;   Error = error(io_error(write, _), context(_, Cause))
    ->  (   Cause == 'Broken pipe'
        ->  halt(141)
        ;   format(string(Message), "cannot write the output (~w)", [Cause]),
            complain(Message)
        )
    ;   throw(Error)
    ).

complain(Message) :-
    printable(Message, Shown),
    ignore(catch(format(user_error, "echoes: ~w~n", [Shown]), error(_, _), true)),
    halt(2).
