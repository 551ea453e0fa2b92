:- module(idioms,
          [ idiom/2                     % +Words, -Plain
          ]).
:- use_module(library(dcg/basics), [remainder//1, string//1]).

/** <module> Turns of speech that do not mean what their words do

Pure. Consulted only when a command made no sense as it stood, so a world that
has a bath can have it taken.
*/

%!  idiom(+Words, -Plain:list) is semidet.
%
%   Plain is the command that Words come to.

idiom(Words, Plain) :-
    once(phrase(said(Plain), Words)).

said([look]) -->
    [turn], ( [around] | [round] )
    | ( [look] | [peer] ), ( [out] | [outside] | [closer] | ( [around] | [round] | [about] ), the, [_] )
    | [what], ( [can] | [do] ), [i, see] | [where], ( [is, this] | [are, we] ).
said([look, up]) -->
    [look], ( [above] | [overhead] | [upward] | [upwards] ).
said([look, down]) -->
    [look], ( [below] | [downward] | [downwards] ).
said([exits]) -->
    ( [where] | [which, way] ), ( [can] | [do] | [should] ), [i, go] | [which, way] | [where, to]
    | ( [find] | [look, for] | [search, for] ), the, [way, out] | [how, do, i], ( [get, out] | [leave] ).
said([status]) -->
    [what, time, is, it] | [how], ( [am, i] | [long] | [much, time] | [many, turns] ), remainder(_)
    | ( [check] | [show] | [examine] | [x] ), the, ( [health] | [status] | [wounds] | [injuries] ).
said([score]) -->
    ( [what], ( [is] | [s] ) | [check] | [show] ), the, [score].
said([inventory]) -->
    [what], ( [am, i], ( [wearing] | [holding] ) | [do, i, have] | [have, i, got] )
    | ( [check] | [examine] | [x] | [open] ), the, ( [inventory] | [belongings] | [possessions] ).
said([help]) -->
    [what, can, i, do] | [how], ( [do, i] | [to] ), [play].
said([hint]) -->
    [how], ( [do, i] | [can, i] | [to] ), remainder(_) | [what, next] | [i, am, lost].
said([listen]) -->
    [listen], ( [for] | [out] ), remainder(_)
    | ( [look] | [peek] | [peer] ), ( [in] | [into] ), the, [next, room].
said([burn]) -->
    ( [build] | [light] | [make] | [start] ), the, [fire].
said([shout]) -->
    ( [call] | [cry] ), ( [out] | [hello] | [for, help] | [out, for, help] ).
said([leave]) -->
    ( [go] | [step] | [walk] | [get] ), ( [out] | [outside] | [away] ).
said([search, Word|Words]) -->
    [turn, Word], string(Words), ( [inside, out] | [upside, down] ).
said([dodge]) -->
    ( [step] | [stand] | [move] | [jump] ), ( [aside] | [back] ).
said([put, Word|Words]) -->
    [put], ( [back, Word], remainder(Words) | [Word], string(Words), ( [back] | [away] ) ).
said([pray]) -->
    [pay], the, [respects] | [say], the, [prayer].
said([write]) -->
    ( [add] | [sign] | [write] ), the, [name].
said([drop|Words]) -->
    [get, rid, of], remainder(Words).
said([sing]) -->
    ( [hum] | [sing] | [whistle] ), the, ( [song] | [tune] ).
said([smell]) -->
    ( [smell] | [sniff] ), the, [air].
said([take, off|Words]) -->
    [shrug, off], remainder(Words).
said([wait]) -->
    [wait], ( [quietly] | [patiently] | [silently] ).
said([back]) -->
    [back], ( [away] | [off] | [out] ).
said([enter|Words]) -->
    [drop], ( [through] | [down, through] ), remainder(Words).
said([think]) -->
    [count, to, _].
said([Verb|Rest]) -->
    ( [take] | [have] ), [a, Noun], { deed(Noun, Verb) }, ( [of] | [] ), remainder(Rest).

the --> [] | [the] | [my] | [a].

deed(bath, bathe).      deed(bite, eat).        deed(break, rest).      deed(breath, breathe).
deed(drink, drink).     deed(listen, listen).   deed(look, look).       deed(peek, look).
deed(rest, rest).       deed(seat, sit).        deed(sip, drink).       deed(sniff, smell).
deed(swig, drink).      deed(swim, swim).       deed(taste, taste).     deed(wash, bathe).
