:- module(thesaurus,
          [ plainer/2,                  % +Words, -Plainer
            is_vain/1,                  % +Word
            vain_meaning/5              % +Scene, +Words, +It, -Named, -Meaning
          ]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(meanings, [as_called/4]).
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
like([clean], [buff, burnish, dry, mop, rinse, scuff, smudge, tidy]).
like([climb], [clamber, scramble, shin, swarm]).
like([close], [seal]).
like([drop], [[let, go, of], ditch, dump]).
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
like([find], [seek]).
like([fix], [unbend]).
like([follow], [pursue, trace, trail]).
like([give], [deliver, donate, lend]).
like([go], [advance, continue, dash, hurry, march, proceed, rush, sprint, stroll, visit, wander]).
like([jump, over], [[step, over], [step, across], [step, past], [step, around], hurdle]).
like([kiss], [caress, console, cuddle, reassure, soothe]).
like([light], [[fire, up]]).
like([listen, to], [eavesdrop, overhear]).
like([look], [gaze, glance, peek, peep, peer, stare]).
like([play], [deal, gamble, shuffle, strum]).
like([pray], [bless, meditate, mourn]).
like([push], [budge, nudge, shoo, slide]).
like([put], [deposit, fit, install, stick, store, stow]).
like([read], [browse, decipher, peruse, skim, translate]).
like([say], [chant, intone, murmur, mutter, reply, utter]).
like([search], [frisk, probe, ransack, rifle, root, rummage, scour, sift]).
like([shake], [flap, flutter, ripple]).
like([shout], [bellow, holler, howl, roar]).
like([sleep], [doze, snooze]).
like([swim], [paddle, splash, wade]).
like([take], [extract, harvest, keep, loot, obtain, pluck, recover, retrieve, scoop, seize]).
like([take, off], [[pull, off], [slip, off], [slip, out, of]]).
like([talk, to], [ [argue, with], [plead, with], [reason, with], address, beg, converse, forgive,
                   interrogate, persuade, thank, warn
                 ]).
like([tie], [connect, knot, lash, secure]).
like([touch], [fondle, grasp, grip, handle, pet, reach, tickle]).
like([turn], [revolve, swivel, twiddle]).
like([untie], [disconnect, unhook, unpin, unlace]).
like([use], [activate, test, try, utilise, utilize, work]).
like([wait], [linger, pause, relax]).
like([wave], [beckon, brandish, flourish, salute]).
like([write], [carve, engrave, etch, inscribe, scribble]).

%!  is_vain(+Word) is semidet.
%
%   Word is a verb that is understood, and achieves nothing.

is_vain(Word) :-
    once(( vain(_, Verbs), memberchk(Word, Verbs) )).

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
    ->  Plain = futile(vainly(Verb), Thing),
        ( as_called(Plain, Noun, Scene, Worded) -> true ; Worded = Plain ),
        Named-Meaning = [Thing]-commands([Worded])
    ;   Sort == gesture
    ->  Named-Meaning = []-commands([idle(vainly(Word))])
    ;   Named = [],
        ( Result == none -> Meaning = slip(missing(Verb)) ; Meaning = Result )
    ).

vain(defence, [block, brace, defend, dodge, duck, evade, guard, parry]).
vain(gesture, [ applaud, balance, bleed, blink, blush, bow, breathe, burp, cheer, chuckle, clap,
                complain, concentrate, confess, cough, cower, crouch, curtsey, despair, die, exhale,
                faint, fidget, flinch, frown, gasp, giggle, grieve, grin, groan, grumble, grunt,
                hesitate, hiccup, hope, lean, moan, mumble, nod, pace, panic, point, pretend,
                promise, recoil, remember, repent, scowl, shiver, shudder, sigh, smile, sneeze,
                snore, sob, spit, squat, stamp, stomp, stop, stretch, sulk, surrender, sweat,
                tremble, vomit, wail, weep, whimper, wink, wish, yawn, yield
              ]).
vain(deed, [ abandon, accuse, add, adore, aim, ambush, annoy, anoint, arrange, assemble, bake,
             bandage, baptise, bar, barricade, befriend, blame, blind, boil, borrow, brew, bribe,
             bring, build, bump, bury, calm, capture, cast, catch, challenge, change, cheat, choke,
             choose, coax, coil, comb, combine, command, compare, conceal, consecrate, cook, cool,
             copy, cradle, cram, crown, crumple, cure, curl, damage, dangle, decorate, deface,
             defile, deflect, desecrate, dip, disable, disarm, discover, disguise, dislodge, dispel,
             distract, disturb, divide, drain, draw, dress, drown, dunk, embalm, employ, enchant,
             entice, erase, exchange, exorcise, fake, fan, fashion, feign, file, finish, fish,
             flatten, flick, fold, fool, forge, free, freeze, frighten, fry, fumble, gag, glue,
             grease, grind, grow, hammer, handcuff, haunt, heave, hinder, hoist, hunt, ignore,
             imitate, immerse, impale, inflate, insult, interrupt, invert, jam, jiggle, juggle,
             knead, lasso, learn, lubricate, lure, make, mangle, mark, massage, measure, memorise,
             memorize, milk, mimic, mix, mock, mould, muffle, notice, obey, oil, order, outrun,
             outwit, overturn, pack, paint, pickpocket, pierce, pile, pin, pinion, plant, plug,
             prick, prop, protect, provoke, pump, puncture, punish, raid, rake, rearrange, reattach,
             reel, refill, reflect, reform, release, relieve, replace, rescue, restrain, reverse,
             revive, rewind, ride, right, roast, rob, rock, ruin, sacrifice, salvage, sample, scare,
             scatter, scrape, scratch, season, sell, send, separate, serve, sew, sharpen, shave,
             shear, shelter, shred, sidestep, silence, sink, sketch, skewer, skin, smear, smooth,
             smother, snag, soak, solder, sort, spear, splice, sprain, spray, spread, sprinkle,
             squirt, stack, stain, staple, steady, steer, stifle, stir, stitch, stoke, straighten,
             strain, strangle, strip, submerge, suck, summon, support, swap, tackle, tame, tangle,
             taunt, teach, tease, tempt, tether, thread, threaten, thrust, tighten, tilt, tip,
             topple, trade, train, trample, trap, tread, trick, trigger, trip, tuck, tune, unbar,
             unblock, unbolt, unbuckle, unbutton, unchain, unclog, uncork, unearth, unfold, unhinge,
             unload, unmake, unmask, unpack, unplug, unravel, unroll, unseal, unstick, unstrap,
             unveil, unwind, unzip, upend, uproot, vandalise, vault, water, weave, wedge, weigh,
             weld, wet, whip, whittle, widen, wiggle, wound, wrap, wring
           ]).
