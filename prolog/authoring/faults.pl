:- module(world_faults,
          [ fault_message/3             % +File, +Fault, -Message
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(schema, [known_form/2]).
:- use_module('../model/compass', [direction/1]).
:- use_module('../language/words', [closest/3]).

/** <module> The faults of a world, worded for its author

Pure.
*/

%!  fault_message(+File, +Fault, -Message:string) is det.
%
%   Message is `File:Line: cause` for the pair Line-Fault.

fault_message(File, Line-Fault, Message) :-
    once(phrase(cause(Fault), Parts)),
    atomics_to_string([File, ":", Line, ": "|Parts], Message).

cause(syntax(What, _)) -->
    ["syntax error: "], syntax(What).
cause(no_full_stop) -->
    ["syntax error: this fact has no full stop at its end"].
cause(long_number) -->
    ["a number in this fact is far too long"].
cause(too_deep(Depth)) -->
    ["this fact is nested more than ", Depth, " deep"].
cause(variables([], _)) -->
    ["a fact cannot hold a variable such as _"].
cause(variables([Name|Names], _)) -->
    listed([Name|Names]),
    [": a word with a capital letter is a variable; use lower case, or quotes"].
cause(newer_format(Version, Known)) -->
    ["this world is in format ", Version, ", and this release reads up to ", Known,
     "; update the game"].
cause(missing(Example)) -->
    ["the world needs a fact such as "], term(Example).
cause(too_many_facts(Max)) -->
    ["a world holds at most ", Max, " facts"].
cause(unknown_form(Type, Term)) -->
    { findall(Shape, known_form(Type, Shape), Shapes) },
    unknown_form(Type, Term, Shapes).
cause(expected(direction, Value)) -->
    { findall(Direction, direction(Direction), Directions) },
    term(Value), [" is not a direction"], guess(Value, Directions).
cause(expected(Type, Value)) -->
    { memberchk(Type, [new(_), reference(_)]),
      compound(Value),
      compound_name_arity(Value, Sign, 2),
      memberchk(Sign, [-, '.'])
    },
    ["an id with '", Sign, "' in it goes in single quotes"].
cause(expected(Type, Value)) -->
    ["expected "], type(Type), [", found "], term(Value).
cause(wrong_kind(Type, Name, Kind)) -->
    term(Name), [" is "], a(Kind), [", but "], a(Type), [" belongs here"].
cause(unknown_name(Type, Name, _)) -->
    { noun(Type, Noun) },
    ["no ", Noun, " is called "], term(Name).
cause(did_you_mean(Fault, Meant)) -->
    cause(Fault), ["; did you mean "], term(Meant), ["?"].
cause(clash(Claim, First)) -->
    clash(Claim), [" on line ", First].
cause(unreachable(Room, Start)) -->
    term(Room), [" is unreachable: no passage leads to it from "], term(Start).
cause(leads_to_itself(Room)) -->
    ["this passage leads from "], term(Room), [" to itself"].
cause(no_passage(A, B)) -->
    ["no passage joins "], term(A), [" and "], term(B), [", so nothing can bar it"].
cause(built_in_ending(Id)) -->
    [Id, " is built in; give it your own words with prose(", Id, ", \"...\")"].
cause(no_warden) -->
    ["this needs a Warden: add a fact such as warden(crypt, 50)"].
cause(broken_round(Round, From, To)) -->
    ["broken ", Round, ": the Warden has no way from "], term(From), [" to "], term(To).
cause(unknown_chamber_kind(Kind)) -->
    ["no kind of chamber is called "], term(Kind).
cause(bad_settings) -->
    ["a puzzle's settings are a list of name=value, each name once"].
cause(bad_puzzle(Message)) -->
    ["bad puzzle: ", Message].
cause(unknown_outcome(Outcome, Outcomes)) -->
    ["this chamber never ends in "], term(Outcome), ["; its outcomes are "], listed(Outcomes).

clash(fact(Key)) -->
    ["duplicate: "], term(Key), [" is already given"].
clash(name(Name)) -->
    ["duplicate: the name ", Name, " is already used"].
clash(exit(Room, Direction)) -->
    ["clashing exits: "], term(Room), [" already has an exit ", Direction].
clash(barrier([A, B])) -->
    ["duplicate: the way between "], term(A), [" and "], term(B), [" is already barred"].

syntax(operator_expected) -->
    ["is a comma, a quote or a full stop missing?"].
syntax(end_of_file) -->
    ["this fact is unfinished"].
syntax(end_of_file_in_quoted(Quote)) -->
    { memberchk(Quote, ['\'', atom]) },
    ["a single quote is never closed; write an id with an apostrophe as 'king''s_key'"].
syntax(end_of_file_in_quoted(_)) -->
    ["a quote is never closed"].
syntax(foreign_comment) -->
    ["a comment begins with %"].
syntax(curly_quotes) -->
    ["text goes in straight double quotes, not curly ones"].
syntax(cannot_start_term) -->
    ["a bracket or a comma is missing or out of place"].
syntax(What) -->
    { functor(What, Name, _),
      atomic_list_concat(Words, '_', Name),
      atomic_list_concat(Words, ' ', Text)
    },
    [Text].

unknown_form(_, Term, _) -->
    { memberchk(Term, [(:- _), (_ :- _), (?- _)]) },
    ["a world holds only facts; rules and directives are never run"].
unknown_form(fact, Term, _) -->
    { form_name(Term, '.') },
    ["a full stop needs a space or a new line after it"].
unknown_form(_, Term, Shapes) -->
    { form_name(Term, Name),
      member(Shape, Shapes),
      form_name(Shape, Name),
      Shape =.. [_|Types],
      maplist(noun, Types, Nouns),
      Usage =.. [Name|Nouns]
    },
    ["wrong number of arguments: write "], term(Usage).
unknown_form(Type, Term, Shapes) -->
    { form_name(Term, Name),
      maplist(form_name, Shapes, Names)
    },
    ["unknown ", Type, " "], term(Name), guess(Name, Names).

form_name(Term, Name) :-
    (   compound(Term)
    ->  compound_name_arity(Term, Name, _)
    ;   Name = Term
    ).

guess(Word, Candidates) -->
    (   { ( atom(Word) ; string(Word) ), closest(Word, Candidates, Meant) }
    ->  ["; did you mean ", Meant, "?"]
    ;   []
    ).

type(text) --> ["text in double quotes"].
type(name) --> ["a name of up to 80 letters in double quotes, without the word 'then'"].
type(word) --> ["a lower-case id that is not a reserved word"].
type(new(_)) --> type(word).
type(count) --> ["a whole number from 1 to 1000000"].
type(amount) --> ["a whole number from 0 to 1000000"].
type(one_of(Choices)) --> ["one of "], listed(Choices).
type(settings) --> ["a list of name=value"].
type(reference(Type)) --> ["the id of "], a(Type).
type(list(Type)) --> ["a list of ", Type, "s in square brackets"].
type(some(Type)) --> ["a list of one or more ", Type, "s in square brackets"].

noun(new(_), id) :- !.
noun(list(Type), [Type]) :- !.
noun(some(Type), [Type]) :- !.
noun(one_of(_), verdict) :- !.
noun(place, room) :- !.
noun(named, thing) :- !.
noun(Type, Type).

a(item) --> !, ["an item"].
a(scenery) --> !, ["scenery"].
a(Type) --> { noun(Type, Noun) }, ["a ", Noun].

listed(Atoms) -->
    { atomic_list_concat(Atoms, ', ', Text) },
    [Text].

term(Term) -->
    { format(string(Whole), "~W",
             [Term, [quoted(true), max_depth(10), spacing(next_argument)]]),
      (   sub_string(Whole, 0, 70, _, Start)
      ->  string_concat(Start, "...", Text)
      ;   Text = Whole
      )
    },
    [Text].
