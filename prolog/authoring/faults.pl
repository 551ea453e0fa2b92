:- module(world_faults,
          [ fault_message/3             % +File, +Fault, -Message
          ]).
:- use_module(library(apply), [maplist/3, maplist/4]).
:- use_module(library(error), [existence_error/2]).
:- use_module(library(lists), [list_to_set/2, member/2]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module(schema, [known_form/2, with_variables/2]).
:- use_module('../model/book').
:- use_module('../model/compass', [direction/1]).
:- use_module('../support/words', [closest/3]).

/** <module> The faults of a world, worded for its author

Pure.
*/

%!  fault_message(+File, +Fault, -Message:string) is det.
%
%   Message is `File:Line: cause` for the pair Line-Fault.

fault_message(File, Line-Fault, Message) :-
    ( phrase(cause(Fault), Parts) -> true ; existence_error(type_or_wording, Fault) ),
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
cause(variables([Name|Names], Term)) -->
    { form_name(Term, Fact), memberchk(Fact, [when, wants, fact]) },
    listed([Name|Names]),
    [": an unbound variable. Only an action may have variables; for a name, use lower case"].
cause(variables([Name|Names], _)) -->
    listed([Name|Names]),
    [": a word with a capital letter is a variable; use lower case, or quotes"].
cause(newer_format(Version, Known)) -->
    ["this world is in format ", Version, ", and this release reads up to ", Known,
     "; update the game"].
cause(missing(Example, Words)) -->
    words(Words), [" a fact such as "], term(Example).
cause(needs_format_2(Name)) -->
    [Name, " is not in format 1; begin the world with format(2)"].
cause(too_many_facts(Max)) -->
    ["a world holds at most ", Max, " facts"].
cause(unknown_form(Type, Term)) -->
    { findall(Shape, known_form(Type, Shape), Shapes) },
    unknown_form(Type, Term, Shapes).
cause(expected(direction, Value)) -->
    { findall(Direction, direction(Direction), Directions) },
    term(Value), [" is not a direction"],
    (   { atom(Value), closest(Value, Directions, _) }
    ->  guess(Value, Directions)
    ;   ["; a world of format 2 may add its own, as in direction(aft, \"aft\", south)"]
    ).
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
cause(unknown_name(place, player)) -->
    ["to start with an item, put it nowhere and add a fact carrying(Item)"].
cause(unknown_name(Type, Name)) -->
    { noun(Type, Noun) },
    ["no ", Noun, " is called "], term(Name).
cause(did_you_mean(Fault, Meant)) -->
    cause(Fault), ["; did you mean "], term(Meant), ["?"].
cause(clash(Claim, First)) -->
    clash(Claim), [" on line ", First].
cause(unreachable(Room, Start)) -->
    term(Room), [" is unreachable: no passage leads to it from "], term(Start).
cause(unbound(Name, Head)) -->
    ["the variable "], term('$VAR'(Name)), [" of "], term(Head),
    [" is unbound: a condition outside any not(...) must say what it can be"].
cause(too_large(Head, Max)) -->
    ["the action "], term(Head),
    [" is too large to ground: a world's actions may have ", Max, " instances in all. \c
      Narrow its variables with a fact"].
cause(no_strips_form(Head, Max)) -->
    term(Head),
    [" is too large for the Warden: in STRIPS its actions may have ", Max, " cases in all. \c
      Say where things are, or use a smaller counter"].
cause(never_set(Fact, Guess)) -->
    ["nothing sets the fact "], term(Fact), [", so it never holds"],
    ( { Guess == [] } -> [] ; ["; did you mean "], term(Guess), ["?"] ).
cause(circular(Fact)) -->
    ["this waits on the fact "], term(Fact), [", which nothing can be the first to set"].
cause(lone_variable(Name, Id)) -->
    [Name, " is a variable, and stands for anything; did you mean "], term(Id), ["?"].
cause(unshown(Why)) -->
    ["this prose can never be shown: "], words(Why).
cause([Word|Words]) -->
    words([Word|Words]).

% As a mechanic words a fault of its own.
words([]) --> [].
words([Word|Words]) -->
    (   { Word = term(Term) }
    ->  term(Term)
    ;   { Word = listed(Atoms) }
    ->  listed(Atoms)
    ;   [Word]
    ),
    words(Words).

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
unknown_form(condition, _ else _, _) -->
    ["else gives a refusal, and belongs only on a whole condition of an action"].
unknown_form(Type, '$VAR'(_), _) -->
    ["a variable cannot stand for a whole ", Type].
unknown_form(Type, Term, _) -->
    { form_name(Term, Name), known_as(Type, Guesses, Known), memberchk(Name, Guesses) },
    ["unknown ", Type, " ", Name, "; did you mean ", Known, "?"].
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

% What authors who come from other systems try first.
known_as(fact, [npc, person, actor], character).
known_as(fact, [combination, password], code).
known_as(fact, [verb, command, rule], action).
known_as(fact, [at_turn, event, timer, trigger], when).
known_as(fact, [score], points).
known_as(fact, [flag], fact).
known_as(fact, [edible], food).
known_as(fact, [worn], wearing).
known_as(condition, [flag], fact).
known_as(condition, [turn, at_turn, after_turn], from_turn).
known_as(condition, [has, holding], carrying).
known_as(effect, [close, lock], shut).
known_as(effect, [move, remove], put).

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
type(change) --> ["a whole number from -1000000 to 1000000"].
type(head) --> ["an action's name, as in pump or smash(Door)"].
type(argument) --> ["an id, a word, a number or a variable"].
type(term) --> ["a fact such as dawn or rotten(hatch)"].
type(part) --> ["a word, a whole number or a term made of them"].
type(compass) --> ["a point of the compass, up or down"].
type(subject) --> ["a word or an id"].
type(settings) --> ["a list of name=value"].
type(reference(Type)) --> ["the id of "], a(Type).
type(list(Type)) --> { noun(list(Type), [Noun]) }, ["a list of ", Noun, "s in square brackets"].
type(some(one_of(Choices))) --> ["a list of "], listed(Choices), [" or both, in square brackets"].
type(some(Type)) --> ["a list of one or more ", Type, "s in square brackets"].

noun(new(_), id) :- !.
noun(list(check), [condition]) :- !.
noun(list(Type), [Type]) :- !.
noun(some(one_of(_)), [actor]) :- !.
noun(some(Type), [Type]) :- !.
noun(one_of(_), verdict) :- !.
noun(place, room) :- !.
noun(openable, barrier) :- !.
noun(named, thing) :- !.
noun(Type, Type).

a(item) --> !, ["an item"].
a(scenery) --> !, ["scenery"].
a(Type) --> { noun(Type, Noun) }, ["a ", Noun].

listed(Atoms) -->
    { atomic_list_concat(Atoms, ', ', Text) },
    [Text].

term(Term) -->
    { with_variables(Term, Open),
      findall(Name, sub_term('$VAR'(Name), Term), Repeated),
      list_to_set(Repeated, Names),
      term_variables(Open, Variables),
      ( maplist(binding, Names, Variables, Bindings) -> true ; Bindings = [] ),
      format(string(Whole), "~W",
             [Open, [ quoted(true), max_depth(10), spacing(next_argument), module(world_faults),
                      variable_names(Bindings)
                    ]]),
      (   sub_string(Whole, 0, 70, _, Start)
      ->  string_concat(Start, "...", Text)
      ;   Text = Whole
      )
    },
    [Text].

binding(Name, Variable, Shown = Variable) :-
    ( atom(Name) -> Shown = Name ; Shown = '_' ).
