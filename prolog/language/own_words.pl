:- module(own_words,
          [ own_meaning/5,              % +Scene, +Words, +It, -Named, -Meaning
            own_slip/4,                 % +Scene, +Words, +It, -Slip
            begins_own/2                % +World, +Words
          ]).
:- use_module(library(apply), [exclude/3, include/3, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3, same_length/2]).
:- use_module(nouns, [noun_things/5]).
:- use_module(parser, [direction_word/2, preposition//1]).
:- use_module('../authoring/schema', [with_variables/2]).
:- use_module('../model/book').
:- use_module('../model/logic', [true_now/3]).
:- use_module('../model/table', [world_member/3, world_value/3]).
:- use_module('../rulebook', [allowed/6]).
:- use_module('../support/words', [text_words/2, words_phrase/2]).

/** <module> The words for a world's own actions

Pure. An action is typed as its name and then its arguments, with any
preposition between them: `tie(rope, hook)` is `tie the rope to the hook`.
*/

%!  begins_own(+World, +Words) is semidet.
%
%   Words begin with the name of one of World's actions.

begins_own(World, Words) :-
    once(named(World, Words, _, _, _)).

named(World, [First|Words], Head, Checks, Rest) :-
    world_member(World, own_pattern(First), Written),
    with_variables(Written, Head-Checks),
    functor(Head, Name, _),
    text_words(Name, NameWords),
    exclude(==(','), [First|Words], Bare),
    once(phrase(spoken(NameWords), Bare, Rest)).

% ring_bell is `ring the bell` too.
spoken([]) --> [].
spoken([Word|Words]) --> ( [] | [the] ), [Word], spoken(Words).

%!  own_meaning(+Scene, +Words, +It:list, -Named:list, -Meaning) is semidet.
%
%   Words are one of the world's actions, which is about the things Named. Of
%   several readings, one that is allowed comes first.

own_meaning(World-State, Words, It, Named, Meaning) :-
    begins_own(World, Words),
    findall(Rank-Head-Nouns, reading(World-State, Words, It, Rank, Head, Nouns), Readings),
    sort(Readings, [Best-Head-Nouns|Others]),
    Head =.. [Name|Arguments],
    include(is_thing(World), Arguments, Things),
    (   nth1(Position, Arguments, Thing),
        findall(Rival,
                ( member(Best-Other-Nouns, Others), Other =.. [Name|Rivals],
                  nth1(Position, Rivals, Rival), Rival \== Thing, is_thing(World, Rival)
                ),
                [One|More]),
        is_thing(World, Thing)
    ->  nth1(Position, Nouns, Noun),
        sort([Thing, One|More], Choices),
        Named-Meaning = []-slip(which(Noun, Choices))
    ;   Named-Meaning = Things-commands([own(Head)])
    ).

is_thing(World, Id) :-
    world_value(World, kind(Id), Kind),
    Kind \== room.

reading(World-State, Words, It, Rank, Head, Nouns) :-
    named(World, Words, Pattern, _, Rest),
    functor(Pattern, Name, Arity),
    length(Nouns, Arity),
    phrase(( nouns(Nouns), tool(Means) ), Rest),
    maplist(referent(World-State, It), Nouns, Referents),
    maplist(arg(1), Referents, Arguments),
    Head =.. [Name|Arguments],
    world_value(World, own(player, Head), _),
    (   Means == []
    ->  true
    ;   referent(World-State, It, Means, Tool-plain),
        world_member(World, own_tools(Head), Tool)
    ),
    (   allowed(World, State, player, own(Head), _, _)
    ->  ( memberchk(_-hidden, Referents) -> Rank = 1 ; Rank = 0 )
    ;   \+ memberchk(_-hidden, Referents),
        Rank = 2
    ).

nouns([]) --> [].
nouns([[Word|Words]|Nouns]) -->
    ( [] | preposition(_) ),
    [Word], some(Words),
    nouns(Nouns).

tool([]) --> [].
tool([Word|Words]) --> ( [with] | [using] ), [Word], some(Words).

some([]) --> [].
some([Word|Words]) --> [Word], some(Words).

% A thing out of reach is `hidden` by another here that answers to the same words.
referent(World-State, It, Noun, Argument-Standing) :-
    in_reach(World-State, It, Noun, Near),
    (   member(Argument, Near),
        Standing = plain
    ;   words_phrase(Noun, Phrase),
        (   world_member(World, called(Phrase), Argument)
        ;   world_value(World, own_word(Phrase), Argument)
        ;   Phrase = [Word],
            direction_word(Word, Argument)
        ),
        \+ memberchk(Argument, Near),
        ( Near \== [], is_thing(World, Argument) -> Standing = hidden ; Standing = plain )
    ).

in_reach(Scene, It, Noun, Things) :-
    noun_things(Scene, own, Noun, It, Result),
    (   memberchk(Result, [found(Things), slip(which(_, Things))])
    ->  true
    ;   Things = []
    ).

%!  own_slip(+Scene, +Words, +It:list, -Slip) is semidet.
%
%   Words begin as one of the world's actions, and go on to something that it
%   never applies to. Slip is the author's refusal, if one fits.

own_slip(World-State, Words, It, Slip) :-
    (   named(World, Words, Head, Checks, Rest),
        Head =.. [_|Arguments],
        same_length(Arguments, Nouns),
        phrase(( nouns(Nouns), tool(_) ), Rest),
        maplist(stands_for(World-State, It), Nouns, Arguments),
        once(( member(Check, Checks), fails(Check, World, State, Text) )),
        Text \== none
    ->  Slip = said(Text)
    ;   append(Action, Tail, Words),
        phrase(tool([Word|Means]), Tail),
        own_meaning(World-State, Action, It, _, _)
    ->  noun_things(World-State, own, [Word|Means], It, Result),
        ( Result = found([Tool|_]) -> Slip = wrong_tool(Tool) ; Result = slip(Slip) )
    ;   once(named(World, Words, Head, _, Rest)),
        functor(Head, Name, Arity),
        text_words(Name, Verb),
        atomic_list_concat(Verb, ' ', Doing),
        (   Rest == []
        ->  Slip = missing(Doing)
        ;   \+ ( named(World, Words, Other, _, _), compound(Other) )
        ->  Slip = needs_no_noun(Doing)
        ;   noun_things(World-State, own, Rest, It, Result),
            (   Result = found([Thing|_])
            ->  ( Arity > 1 -> Slip = incomplete(Doing, Thing) ; Slip = futile(own(Doing), Thing) )
            ;   Head =.. [_, Wanted],
                ( var(Wanted) ; is_thing(World, Wanted) )
            ->  Result = slip(Slip)
            ;   Slip = futile(own(Doing), that)
            )
        )
    ).

stands_for(Scene, It, Noun, Argument) :-
    in_reach(Scene, It, Noun, Near),
    ( Near == [] -> Noun = [Argument] ; member(Argument, Near) ).

fails(Check, World, State, Text) :-
    ( Check = (Condition else Text) -> true ; Condition-Text = Check-none ),
    ground(Condition),
    \+ true_now(Condition, World, State).
