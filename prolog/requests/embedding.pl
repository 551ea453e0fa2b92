:- module(embedding_requests,
          [ embedding_request/3         % +Op, +Request, -Reply
          ]).
:- use_module(library(prolog_wrap), [wrap_predicate/4]).
:- autoload('../support/worker', [replace_workers/1]).

/** <module> Requests from a Python that embeds Prolog
*/

%!  embedding_request(+Op, +Request:dict, -Reply:dict) is det.
%
%   `embed` makes Prolog a well-behaved guest of `python`, the program that workers will run on.
%   `be_worker` sends what is meant for workers to a foreign `predicate` that Python has defined.

embedding_request(be_worker, Request, _{}) :-
    get_dict(predicate, Request, Text),
    atom_string(Name, Text),
    replace_workers(host:Name).
embedding_request(embed, Request, _{}) :-
    get_dict(python, Request, Python),
    create_prolog_flag(echoes_python, Python, []),
    set_prolog_flag(encoding, utf8),
    set_prolog_flag(optimise, true),
    set_prolog_gc_thread(false),        % a forked Python would wait for it in vain
    wrap_predicate(system:halt(_), embedded, _,
                   throw(format("halt/1 would end Python too", []))),
    (   setlocale(ctype, 'C', _)
    ->  catch(setlocale(ctype, _, 'C.UTF-8'), error(_, _), true)
    ;   true
    ).
