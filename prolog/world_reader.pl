:- module(world_reader,
          [ text_facts/3                % +Text, -Facts, -Faults
          ]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [member/2]).

/** <module> The text of a world as numbered facts

Pure. The text is read and never consulted, so nothing in it can run.
*/

max_depth(12).

%!  text_facts(+Text, -Facts:list, -Faults:list) is det.
%
%   Facts are Line-Term for each ground term in Text, and Faults are
%   Line-Fault for all the rest.

text_facts(Text, Facts, Faults) :-
    setup_call_cleanup(open_string(Text, In),
                       ( skip_title(In), read_facts(In, Facts, Faults) ),
                       close(In)).

% People put a heading on top without making it a comment.
skip_title(In) :-
    peek_string(In, 200, Start),
    (   sub_string(Start, Length, _, _, "\n")
    ->  sub_string(Start, 0, Length, _, Line),
        (   ( member(Mark, ["(", "/*", ":-"]), sub_string(Line, _, _, _, Mark) )
        ->  true
        ;   skip(In, 0'\n),
            skip_title(In)
        )
    ;   true
    ).

read_facts(In, Facts, Faults) :-
    read_entry(In, Entry),
    (   Entry == end
    ->  Facts = [],
        Faults = []
    ;   Entry = fact(Fact)
    ->  Facts = [Fact|MoreFacts],
        read_facts(In, MoreFacts, Faults)
    ;   Entry = fault(Fault),
        Faults = [Fault|MoreFaults],
        read_facts(In, Facts, MoreFaults)
    ).

% Asking for the quasi-quotations keeps their parsers from being called.
read_entry(In, Entry) :-
    catch(( read_term(In, Term,
                      [ module(world_reader), double_quotes(string), quasi_quotations(_),
                        term_position(Position), variable_names(Names)
                      ]),
            stream_position_data(line_count, Position, Line),
            term_entry(Term, Names, Line, In, Entry)
          ),
          error(Error, Context),
          error_entry(Error, Context, In, Entry)).

term_entry(Term, Names, Line, In, Entry) :-
    max_depth(Depth),
    (   Term == end_of_file,
        at_end_of_stream(In)
    ->  Entry = end
    ;   \+ shallow(Depth, Term)
    ->  Entry = fault(Line-too_deep(Depth))
    ;   ground(Term)
    ->  Entry = fact(Line-Term)
    ;   maplist(variable_name, Names, Variables),
        maplist(bind_to_name, Names),
        Entry = fault(Line-variables(Variables, Term))
    ).

variable_name(Name=_, Name).

bind_to_name(Name=Variable) :-
    downcase_atom(Name, Variable).

shallow(Depth, Term) :-
    (   \+ compound(Term)
    ->  true
    ;   Depth > 0,
        Less is Depth - 1,
        (   is_list(Term)
        ->  Parts = Term
        ;   compound_name_arguments(Term, _, Parts)
        ),
        maplist(shallow(Less), Parts)
    ).

error_entry(Error, Context, In, fault(Line-Fault)) :-
    (   nonvar(Context),
        Context = stream(_, Line, _, _),
        Line > 0
    ->  true
    ;   line_count(In, Line)
    ),
    (   Error = syntax_error(What)
    ->  Fault = syntax(What)
    ;   Error = resource_error(_)
    ->  max_depth(Depth),
        Fault = too_deep(Depth)
    ;   Fault = syntax(unreadable)
    ).
