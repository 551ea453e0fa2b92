:- module(memory, []).
:- use_module(library(occurs), [sub_term/2]).
:- use_module('../model/book').
:- use_module('../model/logic', [plain_condition/3, plain_effects/3]).
:- use_module('../model/table', [fact_part/3, flowed/2]).

/** <module> A world's own facts, counters and events
*/

book:fact(fact(term), 1).
book:fact(counter(word, amount, amount), 1).
book:fact(when(list(condition), list(effect), text), many).

book:form(condition, fact(term)).
book:form(condition, at_least(counter, amount)).
book:form(condition, from_turn(amount)).
book:form(effect, set(term)).
book:form(effect, unset(term)).
book:form(effect, add(counter, change)).

book:value(fact(Fact), opening(mark(fact(Fact))), true).
book:value(counter(Name, Start, _), opening(counter(Name)), Start).
book:value(counter(Name, _, Most), most(counter(Name)), Most).
book:value(Fact, timed, true) :-
    fact_part(Fact, condition, Condition),
    once(sub_term(from_turn(_), Condition)).
book:listed(when(Conditions, Effects, Written), events, when(Plain, Changes, Text)) :-
    plain_condition(player, Conditions, Plain),
    plain_effects(player, Effects, Changes),
    flowed(Written, Text).

book:fault(counter(_, Start, Most), _, ["it starts at ", Start, ", above its most of ", Most]) :-
    Start > Most.

% Rules

book:condition(fact(Fact), _, mark(fact(Fact)) = true).
book:condition(at_least(Name, Least), _, counter(Name) >= Least).
book:condition(from_turn(Turn), _, turn >= Turn).

book:effect(set(Fact), _, [mark(fact(Fact)) := true]).
book:effect(unset(Fact), _, [mark(fact(Fact)) := false]).
book:effect(add(Name, Change), _, [counter(Name) += Change]).

% Prose

book:told(said(Text), _, _) --> [plain-[Text]].
