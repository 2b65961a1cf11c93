#include "app/save/clip_file.h"

#include "app/save/output_guard.h"
#include "base/os/file.h"
#include "base/os/worker.h"

#include <math.h>
#include <stdlib.h>
#include <webp/encode.h>
#include <webp/mux.h>

#define QUALITY 70.0F
enum {
    EFFORT = 2, /* From 0 to 6. At 4 it is slower, and a file is only 4% smaller. */
    /* A frame leaves out what has hardly changed, so slow changes would add up to stains. A whole
     * frame after this many wipes them away. */
    FRAMES_PER_WHOLE_FRAME = 48
};

struct clip_file {
    char path[FILE_PATH_MAX];
    WebPAnimEncoder *encoder;
    WebPConfig config;
    worker worker;
    picture frame;
    int milliseconds;
};

static scree_status start_encoder(clip_file *clip, int width, int height) {
    WebPAnimEncoderOptions options;
    if (!WebPAnimEncoderOptionsInit(&options) || !WebPConfigInit(&clip->config)) {
        return status_fail(SCREE_BAD_DATA,
                           "libwebp is not of the version that Scree was built for");
    }
    options.kmin = FRAMES_PER_WHOLE_FRAME - 1;
    options.kmax = FRAMES_PER_WHOLE_FRAME;
    clip->config.quality = QUALITY;
    clip->config.method = EFFORT;
    clip->encoder = WebPAnimEncoderNew(width, height, &options);
    return clip->encoder ? status_ok() : status_no_memory();
}

scree_status clip_file_create(const char *path, int width, int height, clip_file **made) {
    if (width > WEBP_MAX_DIMENSION || height > WEBP_MAX_DIMENSION) {
        return status_fail(SCREE_TOO_LARGE, "%s: a WebP has at most %d pixels each way", path,
                           WEBP_MAX_DIMENSION);
    }
    TRY(output_guard(path, OUTPUT_CLIP));
    TRY(file_check_replaceable(path));
    clip_file *clip = calloc(1, sizeof *clip);
    if (!clip) {
        return status_no_memory();
    }
    snprintf(clip->path, sizeof clip->path, "%s", path);
    const scree_status status = start_encoder(clip, width, height);
    if (status.code) {
        clip_file_destroy(clip);
        return status;
    }
    *made = clip;
    return status;
}

void clip_file_destroy(clip_file *clip) {
    if (clip) {
        worker_finish(&clip->worker, true);
        WebPAnimEncoderDelete(clip->encoder);
        free(clip->frame.rgba);
        free(clip);
    }
}

const char *clip_file_path(const clip_file *clip) {
    return clip->path;
}

bool clip_file_is_busy(clip_file *clip) {
    worker_finish(&clip->worker, false);
    return clip->worker.busy;
}

scree_status clip_file_wait(clip_file *clip) {
    worker_finish(&clip->worker, true);
    return clip->worker.status;
}

static scree_status encoder_fault(const clip_file *clip) {
    return status_fail(SCREE_IO_ERROR, "%s: cannot encode the clip: %s", clip->path,
                       WebPAnimEncoderGetError(clip->encoder));
}

static int give_way(int percent, const WebPPicture *frame) {
    (void)percent, (void)frame;
    worker_give_way();
    return true;
}

static scree_status encode_frame(void *context) {
    clip_file *clip = context;
    WebPPicture frame = {.use_argb = 1,
                         .width = clip->frame.width,
                         .height = clip->frame.height,
                         .progress_hook = give_way};
    /* What blending has left in the framebuffer's alpha means nothing. */
    if (!WebPPictureImportRGBX(&frame, clip->frame.rgba, 4 * frame.width)) {
        return status_no_memory();
    }
    const bool added = WebPAnimEncoderAdd(clip->encoder, &frame, clip->milliseconds, &clip->config);
    WebPPictureFree(&frame);
    return added ? status_ok() : encoder_fault(clip);
}

static scree_status write_file(void *context) {
    clip_file *clip = context;
    WebPData whole = {0};
    if (!WebPAnimEncoderAdd(clip->encoder, NULL, clip->milliseconds, NULL) ||
        !WebPAnimEncoderAssemble(clip->encoder, &whole)) {
        return encoder_fault(clip);
    }
    const scree_status status = file_replace(clip->path, whole.bytes, whole.size);
    WebPDataClear(&whole);
    return status;
}

static scree_status start_job(clip_file *clip, worker_job *job, picture frame, double seconds) {
    const scree_status last = clip_file_wait(clip);
    free(clip->frame.rgba);
    clip->frame = frame;
    clip->milliseconds = (int)round(1000 * seconds);
    return last.code ? last : worker_start(&clip->worker, job, clip);
}

scree_status clip_file_add(clip_file *clip, picture frame, double seconds) {
    return start_job(clip, encode_frame, frame, seconds);
}

scree_status clip_file_finish(clip_file *clip, double seconds) {
    return start_job(clip, write_file, (picture){0}, seconds);
}
