:- module(world_reader,
          [ text_facts/3                % +Text, -Facts, -Faults
          ]).
:- use_module(library(apply), [maplist/2, maplist/3, partition/4]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(numerals, [holds_long_number/1, shortened_runs/2]).
:- use_module('../model/book').
:- autoload(salvage, [fact_lines/3, gist/2, syntax_cause/3]).

/** <module> The text of a world as numbered facts

Pure. The text is read and never consulted, so nothing in it can run.
*/

max_depth(12).
max_facts(200_000).
max_characters_reread(20_000_000).

%!  text_facts(+Text, -Facts:list, -Faults:list) is det.
%
%   Facts are Line-Term for each ground term in Text, and Faults are
%   Line-Fault for all the rest. An action's variables are kept as '$VAR'(Name).

text_facts(Text, Facts, Faults) :-
    (   shortened_runs(Text, Short),
        read_facts(Short, Read, ReadFaults),
        partition(holds_long_number, Read, Long, Facts),
        findall(Line-long_number, member(Line-_, Long), LongFaults),
        append(LongFaults, ReadFaults, Faults),
        Faults \== []
    ->  true
    ;   read_facts(Text, Facts, Faults)
    ).

read_facts(Text, Facts, Faults) :-
    max_facts(Room),
    max_characters_reread(Allowance),
    setup_call_cleanup(open_string(Text, In),
                       ( skip_title(In), entries(In, Room, Allowance, Entries, []) ),
                       close(In)),
    facts_faults(Entries, Facts, Faults).

facts_faults([], [], []).
facts_faults([Entry|Entries], Facts0, Faults0) :-
    (   Entry = Line-fact(Fact)
    ->  Facts0-Faults0 = [Line-Fact|Facts]-Faults
    ;   Facts0-Faults0 = Facts-[Entry|Faults]
    ),
    facts_faults(Entries, Facts, Faults).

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

% Prolog's reader runs on past a missing quote or full stop, and would hide the
% facts that follow. So the faulty fact is read again alone, by its lines.
entries(In, Room0, Allowance0) -->
    { stream_property(In, position(Start)), read_entry(In, Entry), Room is Room0 - 1 },
    (   { Entry == end }
    ->  []
    ;   { Room < 0 }
    ->  { Entry = Line-_, max_facts(Max) },
        [Line-too_many_facts(Max)]
    ;   { Entry = _-syntax(_, _), Allowance0 > 0 }
    ->  { character_count(In, End),
          stream_position_data(char_count, Start, Begin),
          Allowance is Allowance0 - max(End - Begin, 20_000),
          set_stream_position(In, Start),
          fact_lines(In, Line, Text)
        },
        faulty_entries(Text, Line),
        entries(In, Room, Allowance)
    ;   [Entry],
        entries(In, Room, Allowance0)
    ).

faulty_entries(Text, First) -->
    { string_concat(Text, "\n.", Stopped), text_entries(Stopped, Tried) },
    (   { Tried = [_-fact(Fact)] }
    ->  [First-no_full_stop, First-fact(Fact)]
    ;   { text_entries(Text, Entries) },
        relocated(Entries, Text, First)
    ).

text_entries(Text, Entries) :-
    max_facts(Room),
    setup_call_cleanup(open_string(Text, In), entries(In, Room, 0, Entries, []), close(In)).

relocated([], _, _) -->
    [].
relocated([Offset-Entry0|Entries], Text, First) -->
    {   Entry0 = syntax(Reported, _)
    ->  syntax_cause(Reported, Text, Cause),
        gist(Text, Gist),
        Entry = syntax(Cause, Gist),
        (   Cause == Reported,
            \+ functor(Cause, end_of_file_in_quoted, _),
            Cause \== end_of_file
        ->  Line is First + Offset - 1
        ;   Line = First
        )
    ;   Entry = Entry0,
        Line is First + Offset - 1
    },
    [Line-Entry],
    relocated(Entries, Text, First).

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
    ->  Entry = Line-too_deep(Depth)
    ;   ground(Term)
    ->  Entry = Line-fact(Term)
    ;   subsumes_term(action(_, _, _, _, _), Term)
    ->  maplist(mark_variable, Names),
        numbervars(Term, 0, _),
        Entry = Line-fact(Term)
    ;   maplist(variable_name, Names, Variables),
        maplist(bind_to_name, Names),
        Entry = Line-variables(Variables, Term)
    ).

mark_variable(Name='$VAR'(Name)).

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

error_entry(Error, Context, In, Line-Fault) :-
    (   nonvar(Context),
        Context = stream(_, Line, _, _),
        Line > 0
    ->  true
    ;   line_count(In, Line)
    ),
    (   Error = syntax_error(What)
    ->  Fault = syntax(What, none)
    ;   Error = resource_error(_)
    ->  max_depth(Depth),
        Fault = too_deep(Depth)
    ;   Fault = syntax(unreadable, none)
    ).
