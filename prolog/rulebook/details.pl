:- module(details, []).
:- use_module(library(lists), [member/2]).
:- use_module('../model/book').
:- use_module('../model/table', [flowed/2]).
:- use_module('../support/articles', [name_class/2]).
:- use_module('../support/words', [text_phrase/2]).
:- use_module(naming, [unknown_thing/3]).

/** <module> Details: the small nouns of the prose, which can be looked at

A detail belongs to a room or a thing, and is in reach when that is. The parser
tries details last and the rules never see them, so adding one changes no play.
As a thing it is detail(Holder, Id), where Id is made of its first name.
*/

book:fact(detail(argument, some(name), text), many).

book:value(detail(Holder, [Name|_], Written), Key, Value) :-
    detail_id(Name, Id),
    Thing = detail(Holder, Id),
    flowed(Written, Text),
    name_class(Name, Class),
    member(Key-Value, [ name(Thing)-Name, text(Thing)-Text, kind(Thing)-detail, is_detail(Id)-true,
                        grammar(Thing)-grammar(Class, "a ")
                      ]).
book:listed(detail(Holder, [First|Names], _), Key, Value) :-
    detail_id(First, Id),
    Thing = detail(Holder, Id),
    (   Key-Value = details(Holder)-Thing
    ;   Key = phrases(Thing),
        member(Name, [First|Names]),
        text_phrase(Name, Value)
    ).

book:claim(detail(Holder, [Name|_], _), fact(detail(Holder, Id))) :- detail_id(Name, Id).

book:fault(detail(Holder, _, _), World, Fault) :- unknown_thing(World, Holder, Fault).

detail_id(Name, Id) :-
    text_phrase(Name, Phrase),
    atomic_list_concat(Phrase, '_', Id).
