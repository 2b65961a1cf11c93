#include "physics/bodies/impulses.h"

#include <chipmunk/chipmunk_structs.h>
#include <math.h>
#include <stdbool.h>

/* The greatest load that a contact or a joint carries into the next step, as the acceleration that
 * it would give the lighter body. This is fifty times that body's weight. */
#define MOST_STEADY_ACCELERATION 60000.0
/* Neither the spring of a ball nor a squeeze takes a body past this speed. */
#define MOST_KICK_SPEED 1100.0
/* A ball is pinched if the cosine of the angle between two of its contacts is less than this. */
#define PINCHING_COSINE (-0.2)

static double steady_impulse(const cpBody *a, const cpBody *b, double dt) {
    return MOST_STEADY_ACCELERATION * fmin(cpBodyGetMass(a), cpBodyGetMass(b)) * dt;
}

static void scale_contact(struct cpContact *contact, double factor) {
    contact->jnAcc *= factor;
    contact->jtAcc *= factor;
}

typedef struct squeeze {
    int contacts;
    cpVect impulse;       /* The sum of what they gave in the last step. */
    double carried_speed; /* That of the fastest heavier body among them. */
} squeeze;

static void note_squeeze(cpBody *body, cpArbiter *arbiter, void *context) {
    squeeze *found = context;
    CP_ARBITER_GET_BODIES(arbiter, own, other);
    found->contacts++;
    found->impulse = cpvadd(found->impulse, cpArbiterTotalImpulse(arbiter));
    if (other->m > body->m) {
        found->carried_speed = fmax(found->carried_speed, cpvlength(other->v));
    }
}

/* Rigid bodies that close like a wedge shoot what lies between them out at several times their own
 * speed, where real ones would give. So a body with two contacts goes no faster than it did, or
 * than what carries it. One that has joints is left alone, as they have their own part in its
 * speed. */
static void limit_squeeze(cpBody *body) {
    if (body->constraintList || cpvlengthsq(body->v) <= MOST_KICK_SPEED * MOST_KICK_SPEED) {
        return;
    }
    squeeze found = {0};
    cpBodyEachArbiter(body, note_squeeze, &found);
    if (found.contacts > 1) {
        const double before = cpvlength(cpvsub(body->v, cpvmult(found.impulse, body->m_inv)));
        body->v = cpvclamp(body->v, fmax(MOST_KICK_SPEED, fmax(before, found.carried_speed)));
    }
}

/* Chipmunk scales the impulses that it applies again by the ratio of the two steps' lengths, but
 * not its record of them, so the solver takes back the wrong amount. Here the records themselves
 * are scaled, and Chipmunk is told that the last step was as long as this one. */
void impulses_step(cpSpace *space, double dt) {
    const double ratio = space->curr_dt > 0 ? fmin(1, dt / space->curr_dt) : 0;
    for (int i = 0; ratio < 1 && i < space->arbiters->num; i++) {
        const cpArbiter *arbiter = space->arbiters->arr[i];
        for (int j = 0; j < arbiter->count; j++) {
            scale_contact(&arbiter->contacts[j], ratio);
        }
    }
    for (int i = 0; i < space->constraints->num; i++) {
        cpConstraint *joint = space->constraints->arr[i];
        if (cpConstraintIsGrooveJoint(joint)) {
            cpVect *impulse = &((cpGrooveJoint *)joint)->jAcc;
            *impulse = cpvclamp(cpvmult(*impulse, ratio), steady_impulse(joint->a, joint->b, dt));
        }
    }
    space->curr_dt = dt;
    cpSpaceStep(space, dt);
    for (int i = 0; i < space->dynamicBodies->num; i++) {
        limit_squeeze(space->dynamicBodies->arr[i]);
    }
}

/* The speed of a bounce adds to the striker's own, so a ball that rattles between the ground and a
 * falling rock would get faster with each blow. */
static double restitution(const cpArbiter *arbiter) {
    /* Chipmunk multiplies the two elasticities. The ground's is zero, so nothing would ever bounce
     * on it. */
    const double elasticity = fmax(arbiter->a->e, arbiter->b->e);
    if (elasticity == 0 || arbiter->count == 0) {
        return 0;
    }
    const bool a_bounces = arbiter->a->e > arbiter->b->e;
    const cpBody *ball = a_bounces ? arbiter->body_a : arbiter->body_b;
    const cpBody *striker = a_bounces ? arbiter->body_b : arbiter->body_a;
    const cpVect away = a_bounces ? cpvneg(arbiter->n) : arbiter->n;
    const cpVect point = cpvadd(arbiter->body_a->p, arbiter->contacts[0].r1);
    const double push = cpvdot(cpBodyGetVelocityAtWorldPoint(striker, point), away);
    const double approach = push - cpvdot(ball->v, away);
    const double most = fmax(MOST_KICK_SPEED, cpvlength(ball->v));
    const double across = cpvcross(ball->v, away);
    const double spare = sqrt(fmax(0, most * most - across * across)) - push;
    return approach > 0 ? cpfclamp(spare / approach, 0, elasticity) : 0;
}

void impulses_prepare_contact(cpArbiter *arbiter, const cpSpace *space) {
    /* When two shapes meet again after a step or two apart, Chipmunk keeps its record of their old
     * impulse without applying it, and the solver then takes back what was never given. */
    const double most = cpArbiterIsFirstContact(arbiter)
                            ? 0
                            : steady_impulse(arbiter->body_a, arbiter->body_b, space->curr_dt);
    for (int i = 0; i < arbiter->count; i++) {
        struct cpContact *contact = &arbiter->contacts[i];
        if (contact->jnAcc > most) {
            scale_contact(contact, most / contact->jnAcc);
        }
    }
    cpArbiterSetRestitution(arbiter, restitution(arbiter));
}

typedef struct pinch {
    cpVect normal;
    bool found;
} pinch;

static void note_opposite(cpBody *body, cpArbiter *arbiter, void *context) {
    (void)body;
    pinch *search = context;
    search->found |= cpvdot(cpArbiterGetNormal(arbiter), search->normal) < PINCHING_COSINE;
}

static void deaden_if_pinched(cpBody *body, cpArbiter *arbiter, void *unused) {
    (void)unused;
    pinch search = {cpArbiterGetNormal(arbiter), false};
    cpBodyEachArbiter(body, note_opposite, &search);
    for (int i = 0; search.found && i < arbiter->count; i++) {
        arbiter->contacts[i].bounce = 0;
    }
}

/* A ball that is pinched cannot spring away from both sides, except by shooting out from between
 * them. This runs when all of its contacts are known and none has yet been solved. */
void impulses_update_bouncing(cpBody *body, cpVect gravity, cpFloat damping, cpFloat dt) {
    cpBodyEachArbiter(body, deaden_if_pinched, NULL);
    cpBodyUpdateVelocity(body, gravity, damping, dt);
}
