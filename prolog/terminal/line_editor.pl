:- module(line_editor,
          [ with_line_editor/1,         % :Goal
            typed_line/2                % +Prompt, -Line
          ]).
:- use_module(library(readutil), [read_line_to_string/2]).
:- if(exists_source(library(editline))).
:- use_module(library(editline), [el_wrap/0]).
:- endif.

/** <module> Reading lines from a person: editing, history and Ctrl-C
*/

:- meta_predicate with_line_editor(0).

%!  with_line_editor(:Goal) is det.
%
%   Run Goal with line editing on. Ctrl-C throws `interrupted`.

with_line_editor(Goal) :-
    start_editor,
    setup_call_cleanup(on_signal(int, Old, interrupt),
                       Goal,
                       ( on_signal(int, _, Old), clear_input )).

% The stream keeps the interrupt, and would throw it at the next reader too.
clear_input :-
    (   stream_property(user_input, error(true))
    ->  catch(read_line_to_string(user_input, _), interrupted, true)
    ;   true
    ).

% The toplevel has an editor already, but `swipl -g` has none.
:- if(exists_source(library(editline))).
start_editor :-
    (   current_prolog_flag(readline, readline)
    ->  true
    ;   el_wrap
    ).
:- else.
start_editor.
:- endif.

:- public interrupt/1.

% SWI-Prolog 9.0 reads on if errno still says "interrupted". A failed look-up changes it.
interrupt(_) :-
    \+ exists_file('/no such file'),
    throw(interrupted).

%!  typed_line(+Prompt, -Line) is det.
%
%   Line is a string that is not blank, or `end_of_file`.

typed_line(Prompt, Line) :-
    prompt1(Prompt),
    read_line_to_string(user_input, Typed),
    (   Typed == end_of_file
    ->  Line = Typed
    ;   normalize_space(string(""), Typed)
    ->  typed_line(Prompt, Line)
    ;   Line = Typed,
        atom_string(Entry, Line),
        ignore(catch(prolog:history(user_input, add(Entry)), error(_, _), true))
    ).
