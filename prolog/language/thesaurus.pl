:- module(thesaurus,
          [ plainer/2,                  % +Words, -Plainer
            vain_meaning/5              % +Scene, +Words, +It, -Named, -Meaning
          ]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(nouns, [noun_things/5]).
:- use_module(parser, [second_noun/4]).

/** <module> Verbs that no mechanic uses

Pure. Consulted only when the grammar has failed, so a world's own verbs come
first, and good English is not taken for a typo of something else.
*/

%!  plainer(+Words, -Plainer:list) is semidet.
%
%   Words begin with a synonym, and Plainer has the grammar's verb in its place.

plainer(Words, Plainer) :-
    like(Verb, Synonyms),
    member(Synonym, Synonyms),
    ( atom(Synonym) -> Words = [Synonym|Rest] ; append(Synonym, Rest, Words) ),
    !,
    append(Verb, Rest, Plainer).

like([attack], [ assault, bash, batter, beat, bludgeon, charge, club, hack, harm, hurt, slash, slay,
                 smack, smite, whack, wrestle
               ]).
like([break], [crush, demolish, dismantle, rip, shatter, snap, split]).
like([clean], [dry, mop, rinse, tidy]).
like([climb], [clamber, scramble]).
like([close], [seal]).
like([cut], [chip, chisel, saw, snip, trim]).
like([dig], [burrow, shovel, tunnel]).
like([drink], [gulp, slurp]).
like([eat], [consume, dine, nibble]).
like([enter], [board, delve, penetrate, wriggle]).
like([examine], [ [gaze, at], [gaze, into], [stare, at], [stare, into], [glance, at], [peer, at], admire,
                  analyse, analyze, behold, ex, exa, exam, identify, investigate, observe, regard,
                  scrutinise, scrutinize, see, survey
                ]).
like([flee], [escape]).
like([follow], [pursue, trace, trail]).
like([give], [deliver, donate, lend]).
like([go], [advance, continue, dash, hurry, march, proceed, rush, sprint, stroll, visit, wander]).
like([kiss], [caress, console, cuddle, reassure, soothe]).
like([listen, to], [eavesdrop, overhear]).
like([look], [gaze, glance, peek, peep, peer, stare]).
like([play], [deal, gamble, shuffle, strum]).
like([pray], [bless, meditate, mourn]).
like([push], [budge, nudge, slide]).
like([put], [deposit, fit, install, stick, store, stow]).
like([read], [browse, decipher, peruse, skim, translate]).
like([say], [chant, intone, murmur, mutter, reply, utter]).
like([search], [frisk, probe, ransack, rifle, root, rummage, scour, sift]).
like([shout], [bellow, holler, howl, roar]).
like([sleep], [doze, snooze]).
like([swim], [paddle, splash, wade]).
like([take], [extract, harvest, keep, loot, obtain, pluck, recover, retrieve, scoop, seize]).
like([talk, to], [ [argue, with], [plead, with], [reason, with], address, beg, converse, forgive,
                   interrogate, persuade, thank, warn
                 ]).
like([tie], [connect, knot, lash, secure]).
like([touch], [fondle, grasp, grip, handle, pet, reach, tickle]).
like([turn], [revolve, swivel]).
like([untie], [disconnect, unhook, unpin]).
like([use], [activate, test, try, utilise, utilize, work]).
like([wait], [linger, pause, relax]).
like([wave], [beckon, brandish, flourish, salute]).
like([write], [carve, engrave, etch, inscribe, scribble]).

%!  vain_meaning(+Scene, +Words, +It:list, -Named:list, -Meaning) is semidet.
%
%   Words begin with a verb that is good English and comes to nothing here.

vain_meaning(Scene, [Word|Rest], It, Named, Meaning) :-
    once(( vain(Sort, Verbs), memberchk(Word, Verbs) )),
    (   Rest = [Particle|Noun],
        ( second_noun(Rest, [], _, Noun) ; memberchk(Particle, [away, back, out, past, up]) )
    ->  atomic_list_concat([Word, Particle], ' ', Verb)
    ;   Verb-Noun = Word-Rest
    ),
    (   Noun == []
    ->  Result = none
    ;   once(second_noun(Noun, [First|More], _, _))
    ->  noun_things(Scene, own, [First|More], It, Result)
    ;   noun_things(Scene, own, Noun, It, Result)
    ),
    (   Sort == defence,
        ( Result \= found(_) ; Result == found([warden]) ; Verb \== Word )
    ->  Named-Meaning = []-commands([idle(defend)])
    ;   Result = found([Thing|_])
    ->  Named-Meaning = [Thing]-commands([futile(vainly(Verb), Thing)])
    ;   Sort == gesture
    ->  Named-Meaning = []-commands([idle(vainly(Word))])
    ;   Named = [],
        ( Result == none -> Meaning = slip(missing(Verb)) ; Meaning = Result )
    ).

vain(defence, [block, brace, defend, dodge, duck, evade, guard, parry]).
vain(gesture, [ applaud, balance, blink, bow, breathe, cheer, clap, complain, concentrate, confess,
                cough, cower, crouch, curtsey, die, exhale, faint, frown, gasp, grin, groan, hope,
                lean, nod, panic, point, pretend, remember, shiver, sigh, smile, sneeze, snore, sob,
                spit, stamp, stomp, stop, stretch, surrender, weep, wink, wish, yawn, yield
              ]).
vain(deed, [ accuse, aim, arrange, bake, bar, barricade, blame, boil, borrow, bribe, bring,
             build, bury, calm, cast, catch, challenge, change, combine, compare, cook, cool, copy,
             cure, decorate, dip, disarm, disguise, distract, drain, draw, dress, drown, dunk, erase,
             exchange, exorcise, finish, fish, fold, forge, free, freeze, frighten, grind, hammer,
             hunt, insult, invert, jam, juggle, learn, lure, make, mark, measure, memorise, memorize,
             mix, mock, oil, overturn, pack, paint, pierce, pin, plant, plug, prop, reflect,
             release, relieve, replace, rescue, ride, right, rob, rock, sacrifice, scare, scrape,
             scratch, sell, send, sew, sharpen, soak, sort, spread, sprinkle, stack, stir, straighten,
             strangle, summon, swap, tackle, tame, taunt, tease, threaten, tilt, tip, topple, trade,
             trap, trick, trip, unfold, unmake, unroll, unseal, upend, water, wedge, weigh, wet,
             widen, wrap
           ]).
