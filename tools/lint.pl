:- module(lint, [main/0]).
:- use_module(library(apply), [exclude/3, maplist/2]).
:- use_module(library(check), [check/0]).
:- use_module(library(filesex), [directory_member/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module(library(prolog_xref),
              [ xref_called/3, xref_comment/3, xref_comment/4, xref_defined/3, xref_exported/2,
                xref_module/2, xref_source/2
              ]).
:- use_module(library(readutil), [read_file_to_codes/3, read_file_to_terms/3]).
:- use_module(library(record), [current_record_predicate/2]).

/** <module> The project's Prolog linter

    swipl -q -g main tools/lint.pl -- FILE_OR_FOLDER...

Reports the compiler's warnings, those of check/0, and the findings below.
A module is pure if it lies in `chambers/`, or if its module comment has the
word `Pure.` Files in `worlds/` are data, and are skipped. In a folder called
`prolog`, each file belongs to one of the parts in layers/1.
*/

%   layers(-Rows)
%
%   A part is a file, a folder, or both. It imports only from itself and from the
%   rows below its own. A proof is checked by typing it into a session, whose hints
%   come from the rest of the prover.

layers([ [game, server, clue],
         [terminal, http],
         [ui],
         [requests],
         [assistant, prover/proof],
         [session],
         [prover],
         [warden],
         [pyperplan_runner],
         [language],
         [rules],
         [listener],
         [adversary],
         [world],
         [authoring],
         [rulebook],
         [chambers],
         [model],
         [support]
       ]).

%!  main is det.
%
%   Lint what the command line names. Exit with 1 if anything was reported.

main :-
    current_prolog_flag(argv, Paths),
    findall(File, ( member(Path, Paths), path_file(Path, File) ), Found),
    exclude(in_folder(worlds), Found, Sources),
    sort(Sources, Files),
    maplist(load_alone, Files),
    check,
    maplist(lint_file, Files),
    statistics(warnings, Warnings),
    statistics(errors, Errors),
    (   Files \== [],
        Warnings + Errors =:= 0
    ->  halt(0)
    ;   halt(1)
    ).

% SWI-Prolog 9.2 checks options against declarations that are out of date.
:- multifile user:message_hook/3.

user:message_hook(predicate_option_error(_, _), _, _).

path_file(Path, File) :-
    absolute_file_name(Path, Absolute),
    (   exists_directory(Absolute)
    ->  directory_member(Absolute, File, [extensions([pl]), recursive(true)])
    ;   File = Absolute
    ).

in_folder(Name, File) :-
    file_directory_name(File, Folder),
    atomic_list_concat(Folders, /, Folder),
    memberchk(Name, Folders).

% Importing into `user` would hide a missing use_module in other files.
load_alone(File) :-
    catch(use_module(File, []), Error, print_message(error, Error)).

lint_file(File) :-
    xref_source(File, [silent(true), register_called(all)]),
    findall(Finding, finding(File, Finding), Found),
    sort(Found, Findings),
    maplist(warn(File), Findings).

warn(File, Finding) :-
    (   Finding = Name/Arity-Complaint
    ->  print_message(warning, format("~w: ~q/~d ~w", [File, Name, Arity, Complaint]))
    ;   print_message(warning, format("~w ~w", [File, Finding]))
    ).

finding(File, 'has no module comment') :-
    \+ xref_comment(File, _, _).
finding(File, 'is not ASCII, so it needs :- encoding(utf8).') :-
    read_file_to_codes(File, Bytes, [type(binary)]),
    once(( member(Byte, Bytes), Byte > 127 )),
    \+ directive(File, encoding(utf8)).
finding(File, 'is in none of the layers of tools/lint.pl') :-
    engine_path(File, _),
    \+ part(File, _, _).
finding(File, Complaint) :-
    part(File, Part, Row),
    imported_file(File, Imported),
    part(Imported, Other, OtherRow),
    Other \== Part,
    OtherRow =< Row,
    format(atom(Complaint), "imports from ~w, which is not below ~w", [Other, Part]).
finding(File, Name/Arity-Complaint) :-
    fault(File, Head, Complaint),
    functor(Head, Name, Arity).

fault(File, Head, 'is never called, or its caller lacks a meta_predicate declaration') :-
    xref_defined(File, Head, local(_)),
    Head \= _:_,
    Head \= term_expansion(_, _),
    \+ generated(File, Head),
    \+ xref_exported(File, Head),
    \+ xref_defined(File, Head, public(_)),
    \+ xref_defined(File, Head, multifile(_)),
    \+ ( xref_called(File, Head, Caller), Caller \=@= Head ).
fault(File, Head, 'is exported without PlDoc') :-
    xref_exported(File, Head),
    xref_defined(File, Head, local(_)),
    \+ generated(File, Head),
    \+ xref_comment(File, Head, _, _).
fault(File, Head, 'is used without an import') :-
    xref_called(File, Head, Caller),
    Head \= _:_,
    \+ generated(File, Caller),
    \+ xref_defined(File, Head, _),
    \+ predicate_property(system:Head, built_in),
    predicate_property(user:Head, autoload(_)).
fault(File, Head, 'is imported but not used') :-
    named_import(File, Head),
    \+ xref_called(File, Head, _),
    \+ xref_exported(File, Head),
    \+ mentioned(File, Head).
fault(File, Head, 'starts a process, which only worker.pl may do') :-
    \+ file_base_name(File, 'worker.pl'),
    calls(File, process, Head).
fault(File, Head, Complaint) :-
    pure(File),
    calls(File, Effect, Head),
    format(atom(Complaint), "is not allowed in a pure module (~w)", [Effect]).

% A file that is listed by name does not count with its folder.
part(File, Part, Row) :-
    engine_path(File, [Top|Inner]),
    layers(Rows),
    ( Inner = [Name|_], Part = Top/Name ; Part = Top ),
    nth1(Row, Rows, Parts),
    memberchk(Part, Parts),
    !.

engine_path(File, Steps) :-
    file_name_extension(Stem, _, File),
    atomic_list_concat(All, /, Stem),
    append(_, [prolog|Steps], All),
    \+ memberchk(prolog, Steps).

imported_file(File, Imported) :-
    directive(File, Directive),
    compound(Directive),
    compound_name_arguments(Directive, Loader, [Spec|_]),
    memberchk(Loader, [use_module, autoload, reexport, ensure_loaded]),
    \+ Spec = library(_),
    absolute_file_name(Spec, Imported, [relative_to(File), file_type(prolog), access(read)]).

% The accessors of a record, and the helpers of a tabled predicate.
generated(File, Head) :-
    xref_module(File, Module),
    functor(Head, Name, Arity),
    (   current_record_predicate(_, Module:Indicator),
        Indicator == Name/Arity
    ;   sub_atom(Name, 0, _, _, $)
    ).

named_import(File, Head) :-
    (   directive(File, use_module(_, Imports))
    ;   directive(File, autoload(_, Imports))
    ),
    member(Import, Imports),
    (   Import = Name/Arity
    ;   Import = Name//Visible,
        Arity is Visible + 2
    ),
    functor(Head, Name, Arity).

% The cross-referencer cannot follow a closure that is passed as plain data.
mentioned(File, Head) :-
    functor(Head, Name, _),
    source_term(File, Clause),
    Clause \= (:- use_module(_, _)),
    Clause \= (:- autoload(_, _)),
    sub_term(Term, Clause),
    (   compound(Term)
    ->  compound_name_arity(Term, Name, _)
    ;   Term == Name
    ).

pure(File) :-
    (   in_folder(chambers, File)
    ->  true
    ;   xref_comment(File, _, Comment),
        split_string(Comment, " \n", "", Words),
        memberchk("Pure.", Words)
    ).

calls(File, Effect, Head) :-
    effect(Effect, Names),
    xref_called(File, Called, Caller),
    \+ generated(File, Caller),
    strip_module(Called, _, Head),
    functor(Head, Name, Arity),
    memberchk(Name, Names),
    \+ xref_defined(File, Head, local(_)),
    (   Name/Arity == format/3
    ->  formats_to_stream(File)
    ;   true
    ).

formats_to_stream(File) :-
    source_term(File, Clause),
    sub_term(Term, Clause),
    subsumes_term(format(_, _, _), Term),
    arg(1, Term, Output),
    \+ compound(Output).                % string(S) and its kin only make text

effect(process,  [process_create, shell, fork, exec, www_open_url]).
effect(mutation, [assert, asserta, assertz, retract, retractall, abolish, recorda, recordz, flag,
                  b_setval, nb_setval, setarg, nb_setarg, b_set_dict, nb_set_dict, setenv]).
effect(output,   [format, write, writeln, writeq, print, write_canonical, write_term, nl, put_char,
                  print_message, ansi_format, portray_clause, halt]).
effect(clock,    [get_time, statistics, sleep, call_with_time_limit]).
effect(chance,   [random, random_between, random_member, random_permutation, random_select]).

directive(File, Directive) :-
    source_term(File, (:- Directive)).

:- table source_terms/2.

source_term(File, Term) :-
    source_terms(File, Terms),
    member(Term, Terms).

source_terms(File, Terms) :-
    xref_module(File, Module),
    read_file_to_terms(File, Terms, [module(Module), encoding(utf8), syntax_errors(dec10)]).
