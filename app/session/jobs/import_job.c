#include "app/session/jobs/import_job.h"

#include "app/view/import_preview.h"
#include "base/os/worker.h"
#include "terrain/io/archive.h"

#include <string.h>

enum {
    REDUCED_MOST_PIXELS = 1 << 21,
    LARGEST_SIDE = 2048,     /* Every driver has textures of this size. */
    LEAST_REDUCED_SIDE = 32, /* A long strip keeps this many pixels across, and loses its shape. */
    LEAST_LARGE_SIDE = 1024,
    THUMBNAIL_WIDTH = 480,
    THUMBNAIL_HEIGHT = 300,
};

static int choose_step(int width, int height) {
    int step = 1;
    while (max_int(width, height) > step * LARGEST_SIDE ||
           (int64_t)(width / step) * (height / step) > REDUCED_MOST_PIXELS) {
        step++;
    }
    return step;
}

/* Pixels are picked and not averaged, because a rule may ask for a colour exactly. */
static scree_status reduce(const image *whole, image *out) {
    const int step = choose_step(whole->width, whole->height);
    const size_t bytes = (size_t)whole->channels;
    *out = *whole;
    out->width = max_int(min_int(whole->width, LEAST_REDUCED_SIDE), whole->width / step);
    out->height = max_int(min_int(whole->height, LEAST_REDUCED_SIDE), whole->height / step);
    out->samples = malloc(image_pixel_count(out) * bytes);
    uint8_t *to = out->samples;
    for (int y = 0; to && y < out->height; y++) {
        worker_give_way();
        const size_t row = (size_t)((y + 0.5) * whole->height / out->height) * (size_t)whole->width;
        for (int x = 0; x < out->width; x++, to += bytes) {
            const size_t pixel = row + (size_t)((x + 0.5) * whole->width / out->width);
            memcpy(to, (const uint8_t *)whole->samples + pixel * bytes, bytes);
        }
    }
    return to ? status_ok() : status_no_memory();
}

static scree_status read_art(const char *path, image *out) {
    picture art;
    TRY(status_about("--art", import_open_art(path, &art)));
    const image whole = {art.width, art.height, 4, .samples = art.rgba};
    const scree_status status = reduce(&whole, out);
    free(art.rgba);
    return status;
}

/* If no rule can be guessed, the player starts with the commonest colour as air. */
static scree_status survey(import_source *source, const image *whole, import_options options) {
    const image_palette *palette = &source->palette;
    const scree_status status = import_survey(whole, &options, &source->reading);
    source->guessed = !status.code;
    if (source->guessed || options.rule.kind != RULE_AUTO || palette->count < 2) {
        return status;
    }
    options.rule.kind = palette->flat ? RULE_NOT : RULE_UNLIKE;
    ground_rule_add_air(&options.rule, palette->colours[0].rgb);
    return import_survey(whole, &options, &source->reading);
}

static scree_status study(import_job *job, const image *whole) {
    import_source *source = &job->source;
    source->width = whole->width;
    source->height = whole->height;
    source->exported = *whole->mark != '\0';
    TRY(reduce(whole, &source->reduced));
    TRY(image_palette_find(whole, &source->palette));
    TRY(survey(source, whole, job->options));
    return job->options.art == ART_FILE ? read_art(job->options.art_path, &source->art)
                                        : status_ok();
}

static scree_status read_image(void *context) {
    import_job *job = context;
    blob *file = &job->source.file;
    image whole;
    TRY(file_read(job->path, IMAGE_FILE_LIMIT, file));
    TRY(status_about(job->path, image_decode(file->data, file->size, false, &whole)));
    const scree_status status = study(job, &whole);
    free(whole.samples);
    return status_about(job->path, status);
}

scree_status import_job_read(import_job *job, const char *path, const import_options *options) {
    import_job_release(job);
    snprintf(job->path, sizeof job->path, "%s", path);
    job->options = *options;
    return worker_start(&job->worker, read_image, job);
}

bool import_job_may_be_image(const char *path) {
    uint8_t start[16];
    const size_t size = path ? file_read_start(path, start, sizeof start) : 0;
    return size > 0 && !archive_is_zip(start, size);
}

bool import_job_can_rescue(const char *path, const import_options *given) {
    import_job job = {0};
    const bool can = import_job_may_be_image(path) && !import_job_read(&job, path, given).code &&
                     worker_finish(&job.worker, true) && !job.worker.status.code &&
                     !job.source.guessed;
    import_job_release(&job);
    return can;
}

static scree_status paint(import_job *job, const scree_terrain *terrain) {
    const import_source *source = &job->source;
    import_result *out = &job->preview;
    /* A height map is seen from above, so its pixels do not lie over the terrain's texels. */
    const bool aligned = job->options.rule.kind != RULE_HEIGHT;
    out->air = aligned ? image_palette_air(&source->palette, &source->reduced, terrain) : 0;
    out->aspect = aligned ? (double)source->width / source->height
                          : (double)terrain->density->width / terrain->density->height;
    out->ground_share = terrain_ground_share(terrain);
    out->stand = import_preview_find_stand(terrain);
    TRY(import_preview_paint(&(import_preview_def){.terrain = terrain}, THUMBNAIL_WIDTH,
                             THUMBNAIL_HEIGHT, &out->thumbnail));
    const import_preview_def def = {terrain,
                                    job->options.art == ART_FILE ? &source->art
                                    : job->options.art == ART_ON ? &source->reduced
                                                                 : NULL,
                                    aligned ? &source->reduced : NULL};
    const int side = clamp_int(max_int(terrain->density->width, terrain->density->height),
                               LEAST_LARGE_SIDE, LARGEST_SIDE);
    return job->wants_large ? import_preview_paint(&def, side, side, &out->large) : status_ok();
}

static scree_status make_preview(void *context) {
    import_job *job = context;
    const image *reduced = &job->source.reduced;
    const import_options options = {
        job->options.rule, TERRAIN_DEFAULT_TEXEL_SIZE, .has_row = job->options.has_row,
        .row =
            min_int(job->options.row * reduced->height / job->source.height, reduced->height - 1),
        .art = ART_OFF};
    scree_terrain *terrain = NULL;
    image_reading applied;
    TRY(import_terrain(reduced, &options, &terrain, &applied));
    const scree_status status = paint(job, terrain);
    terrain_destroy(terrain);
    return status;
}

static void release_preview(import_job *job) {
    free(job->preview.thumbnail.rgba);
    free(job->preview.large.rgba);
    job->preview = (import_result){0};
}

scree_status import_job_preview(import_job *job, const import_options *options, bool large) {
    release_preview(job);
    job->options = *options;
    job->wants_large = large;
    return worker_start(&job->worker, make_preview, job);
}

static scree_status make_world(void *context) {
    import_job *job = context;
    const blob *file = &job->source.file;
    return status_about(job->path, world_decode(file->data, file->size, &job->options, &job->made));
}

scree_status import_job_make(import_job *job, const import_options *options) {
    job->options = *options;
    return worker_start(&job->worker, make_world, job);
}

void import_job_release(import_job *job) {
    worker_finish(&job->worker, true);
    release_preview(job);
    world_release(&job->made);
    free(job->source.file.data);
    free(job->source.reduced.samples);
    free(job->source.art.samples);
    job->source = (import_source){0};
}
