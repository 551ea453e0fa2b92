:- module(replies, []).
:- use_module(library(lists), [member/2]).
:- use_module('../model/book').
:- use_module('../model/logic', [plain_condition/3]).
:- use_module('../model/table', [flowed/2, world_value/3]).
:- use_module('../support/templates', [template_fault/3, text_template/3]).
:- use_module('../support/words', [text_words/2]).
:- use_module(naming, [unknown_thing/3]).

/** <module> A world's own answers to commands, and its own wording of any sentence

None of this changes the rules: a reply takes no turn, and never stands in for
an action that is allowed. language/own_replies.pl matches replies to words.
*/

book:fact(reply(some(head), text), many).
book:fact(reply(some(head), list(condition), text), many).
book:fact(synonym(some(head), text), many).
book:fact(reword(text, text), 1).

book:value(Fact, has_replies, true) :- answers(Fact, _, _, _).
book:listed(Fact, Key, Value) :-
    answers(Fact, Heads, Conditions, Answer),
    plain_condition(player, Conditions, Plain),
    member(Head, Heads),
    Head =.. [Name|Things],
    text_words(Name, [First|Words]),
    (   built_in([First|Words], Verb)
    *-> Key-Value = replies(Verb)-reply(Things, Plain, Answer)
    ;   member(Key-Value, [ replies(own([First|Words]))-reply(Things, Plain, Answer),
                            reply_verbs(First)-Words, own_verbs-First
                          ])
    ).
book:listed(reword(Old, New), rewordings, Template) :-
    flowed(Old, From),
    flowed(New, To),
    text_template(From, To, Template).

answers(reply(Heads, Written), Heads, [], say(Text)) :- flowed(Written, Text).
answers(reply(Heads, Conditions, Written), Heads, Conditions, say(Text)) :- flowed(Written, Text).
answers(synonym(Heads, Command), Heads, [], mean(Words)) :- text_words(Command, Words).

% A reply to a built-in verb answers all its synonyms.
built_in([otherwise], otherwise).
built_in(Words, do(Command)) :- once(phrase(book:command(Command), Words)).
built_in(Words, verb(Verb)) :- once(phrase(book:verb(Verb), Words)).

book:fault(Fact, World, Fault) :-
    answers(Fact, Heads, _, _),
    member(Head, Heads),
    Head =.. [Name|Things],
    (   Things = [_, _, _|_]
    ->  Fault = ["a reply is about at most two things, and ", term(Head), " has more"]
    ;   Things = [Thing|_]
    ->  Thing \== anything,
        \+ world_value(World, is_detail(Thing), _),
        \+ world_value(World, called([Thing]), _),
        unknown_thing(World, Thing, Fault)
    ;   memberchk(Name, [help, hint, quit, redo, restart, restore, save, undo]),
        Fault = [Name, " is a command of the game itself"]
    ).
book:fault(synonym(_, Command), _, ["this names no command"]) :- text_words(Command, []).
book:fault(reword(Old, New), _, Fault) :- template_fault(Old, New, Fault).

% Prose

book:told(answered(Text), _, _) --> [plain-[Text]].
