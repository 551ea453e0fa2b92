:- module(embedded,
          [ serve/3                     % +Entry, +Request, -Reply
          ]).
:- use_module(library(prolog_wrap), [wrap_predicate/4]).

/** <module> The Prolog side of the Python bridge

Python calls one predicate, serve/3, with text as a term, so nothing that a
user types is ever read as Prolog. See `echoes/embedded.py`.
*/

:- dynamic entry_goal/2.
:- public prepare/2, register/2.

%   Python calls these two first, through serve/3 like any other entry.
entry_goal(prepare, prepare).
entry_goal(register, register).

%!  serve(+Entry:atom, +Request:string, -Reply) is det.
%
%   Reply is the text with which Entry answers Request, or fault(Kind, Message).

serve(Entry, Request, Reply) :-
    entry_goal(Entry, Goal),
    catch(answer(Goal, Request, Reply), Error, error_fault(Error, Reply)),
    !.

answer(Goal, Request, Reply) :-
    (   call(Goal, Request, Text)
    ->  text_to_string(Text, Reply)
    ;   throw(format("~q failed", [Goal]))
    ).

error_fault(echoes_error(Kind, Message), fault(Kind, Message)) :-
    !.
error_fault(Error, fault(internal, Message)) :-
    message_to_string(Error, Cause),
    format(string(Message), "Prolog error: ~w", [Cause]).

%   Make Prolog a well-behaved guest of Python, the program that workers will run on.
prepare(Python, "") :-
    create_prolog_flag(echoes_python, Python, []),
    set_prolog_flag(encoding, utf8),
    set_prolog_gc_thread(false),        % a forked Python would wait for it in vain
    wrap_predicate(system:halt(_), embedded, _,
                   throw(format("halt/1 would end Python too", []))),
    (   setlocale(ctype, 'C', _)
    ->  catch(setlocale(ctype, _, 'C.UTF-8'), error(_, _), true)
    ;   true
    ).

%   An entry is named like a path: `FILE/PREDICATE`.
register(Text, "") :-
    atom_string(Entry, Text),
    file_directory_name(Entry, File),
    file_base_name(Entry, Name),
    load_cleanly(File),
    (   module_property(Module, file(File)),
        module_property(Module, exports(Exports)),
        memberchk(Name/2, Exports)
    ->  assertz(entry_goal(Entry, Module:Name))
    ;   throw(format("~w does not export ~w/2", [File, Name]))
    ).

%   Loading only prints a syntax error, and carries on without the clause.
:- dynamic broken/1.

load_cleanly(File) :-
    statistics(errors, Before),
    load_files(File, [if(not_loaded), must_be_module(true), imports([]), encoding(utf8)]),
    statistics(errors, After),
    (   After =:= Before,
        \+ broken(File)
    ->  true
    ;   assertz(broken(File)),
        throw(format("~w did not load cleanly", [File]))
    ).
