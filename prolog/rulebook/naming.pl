:- module(naming,
          [ unknown_thing/3             % +World, +Id, -Fault
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../model/book').
:- use_module('../model/table', [declared/3, world_value/3]).
:- use_module('../support/articles', [has_article/1, indefinite/2, name_class/2]).
:- use_module('../support/words', [text_phrase/2, text_words/2]).

/** <module> The enemy's name, and the grammar of every name

language/prose.pl reads grammar(Id), which is grammar(Class, A) or, for a name
that brings its own article, grammar(Class, none). A `noun` fact overrules Class.
*/

book:fact(warden_name(name), 0).
book:fact(warden_alias(name), 1).
book:fact(noun(argument, one_of([proper, common, plural, mass, male, female])), 2).

book:value(noun(Id, Word), Key, Word) :-
    ( memberchk(Word, [male, female]) -> Key = gender(Id) ; Key = noun(Id) ).
book:value(warden_name(Written), Key, Value) :-
    normalize_space(string(Name), Written),
    ( capitalised(Name) -> Class = proper ; Class = unique ),
    grammar(Name, Class, Grammar),
    member(Key-Value, [name(warden)-Name, grammar(warden)-Grammar]).
book:value(defaults, Key, Value) :-
    member(Key-Value, [ name(warden)-"Warden", grammar(warden)-grammar(unique, "a "),
                        name(me)-"yourself", grammar(me)-grammar(proper, none)
                      ]).
book:value(Fact, grammar(Id), Grammar) :-
    declared(Fact, Id, Kind),
    arg(2, Fact, Written),
    normalize_space(string(Name), Written),
    name_class(Name, Spelt),
    ( Spelt == unique, given_name(Kind, Fact, Name) -> Class = proper ; Class = Spelt ),
    grammar(Name, Class, Grammar).
book:value(item(_, Name, _, _), item_word(Word), true) :-
    text_words(Name, Words),
    member(Word, Words).
book:listed(Fact, phrases(warden), Phrase) :-
    memberchk(Fact, [warden_name(Name), warden_alias(Name)]),
    text_phrase(Name, Phrase).

grammar(Name, Class, grammar(Class, Article)) :-
    ( has_article(Name) -> Article = none ; indefinite(Name, Article) ).

% In item(sword, "Excalibur", ...) the id says what it is, so the name is its own.
given_name(Kind, Fact, Name) :-
    split_string(Name, " ", "", Pieces),
    forall(member(Piece, Pieces), capitalised(Piece)),
    (   Kind == character
    ->  true
    ;   Kind == item,
        Pieces = [_],
        Fact = item(Id, _, _, Text),
        text_words(Id, IdWords),
        text_words(Name, [Word|_]),
        \+ ( member(IdWord, IdWords), ( integer(IdWord) ; sub_atom(Word, _, _, _, IdWord) ) ),
        \+ ( string_concat("he ", Name, The), sub_string(Text, _, _, _, The) )
    ).

capitalised(Text) :-
    string_code(1, Text, Code),
    code_type(Code, upper).

book:fault(noun(Id, _), World, Fault) :- unknown_thing(World, Id, Fault).

%!  unknown_thing(+World, +Id, -Fault:list) is semidet.
%
%   Id is no room or thing, nor the player or the Warden.

unknown_thing(World, Id, ["nothing is called ", term(Id)]) :-
    \+ world_value(World, name(Id), _).
